# What the tools of a language do not say: the closed classes of words by which clauses are cut. Model-written.
#
#   negators, late_negators   deny what follows, and what came just before
#   loose                     contrasts that may also follow the verb of their clause
#   small                     stop words that the stopwordsiso list lacks
#   leaders                   open a clause that cannot stand alone, or point back
#   pointers                  stand before the thing reviewed, as `this` does
#   content                   words on the stopwordsiso list that reviews use for things and verdicts
#   verb, adjective           how their dictionary forms end; `denial` is a negation within a word

de:
  negators: nicht kein keine keinen keinem keiner keines nie niemals nichts ohne kaum weder
  late_negators: nicht nie
  contrasts: aber jedoch allerdings obwohl dennoch trotzdem
  loose: aber jedoch allerdings dennoch trotzdem
  small: leider
  joiners: und sowie außerdem zudem auch
  determiners: der die das den dem des ein eine einen einem einer mein meine meinen unser unsere ihre dieser diese dieses
  pointers: diese dieser dieses diesem diesen
  leaders: dass daß weil wenn ob da als wie was wo um damit sodass welche welcher welches sondern es dies
  subjects: ich wir man es sie er du
  copulas: ist sind war waren
  abbreviations: z.b bzw ca usw evtl inkl ggf d.h u.a nr str min dr bzgl
  content: gut schlecht groß klein lang hoch neu offen weit satt zeit uhr suche startseite ordnung
    grosse grossen grosser grosses große großen großer großes gute guter gutes kleine kleinen kleiner kleines lange neue neuen
  verb: (e|er|el|sei|tu)n$
  adjective: .
es:
  negators: no nunca jamás ni sin nada nadie ningún ninguna ninguno tampoco
  contrasts: pero aunque embargo salvo excepto
  joiners: y e además también
  determiners: el la los las un una unos unas mi mis su sus nuestro nuestra este esta estos estas
  pointers: este esta
  leaders: que porque cuando donde si como pues ya lo eso esto sino
  subjects: yo nosotros nosotras él ella ellos
  copulas: es son era eran está están estaba estaban fue fueron estuvo
  abbreviations: sr sra dr dra aprox ej p.ej ud uds
  content: cuenta cerca lejos trabajo tiempo valor uso largo grande grandes bueno buena buenos buenas buen mal mejor peor
  verb: (ar|er|ir|ír)$
fr:
  negators: ne n pas jamais sans aucun aucune rien ni non
  late_negators: pas jamais
  contrasts: mais cependant pourtant toutefois néanmoins sauf malheureusement
  joiners: et puis aussi
  determiners: le la les l un une des du mon ma mes notre nos leur leurs son sa ses ce cet cette ces
  pointers: ce cet cette
  leaders: que qu qui car parce quand lorsque où si s comme dont donc alors c ça cela
  subjects: je j nous on il elle ils elles vous
  copulas: est sont était étaient
  abbreviations: m mme mr dr env ex cf
  content: cher chers chère chères retour pièce valeur état bon beau pire proche dos ouvert
  verb: (er|ir|oir|re)$
nl:
  negators: niet geen nooit zonder niets niks nauwelijks noch
  late_negators: niet nooit
  contrasts: maar echter hoewel behalve
  loose: echter
  joiners: en ook bovendien daarnaast
  determiners: de het een mijn onze ons hun deze
  pointers: deze dit
  leaders: dat die omdat als wanneer want dus zodat waardoor waar wat om dit
  subjects: ik we wij je ze hij er
  copulas: is zijn was waren
  abbreviations: bijv o.a enz evt i.p.v m.b.t incl ca dhr mevr
  verb: (en|aan)$
pt:
  negators: não nao nunca jamais nem sem nada ninguém nenhum nenhuma
  contrasts: mas porém porem contudo entretanto embora exceto infelizmente
  joiners: e também além
  determiners: o a os as um uma meu minha seu sua nosso nossa este esta esse essa
  pointers: este esta esse essa
  leaders: que porque pois quando onde se como isso isto então
  subjects: eu nós ele ela eles
  copulas: é são era eram está estão estava estavam foi foram
  abbreviations: sr sra dr dra aprox ex av
  content: quarto apoio local perto longe valor viagem tempo trabalho sistema área grande grandes bom boa bons boas mal
  verb: (ar|er|ir|pôr)$
ru:
  negators: не нет никогда без ни нельзя ничего
  late_negators: нет
  contrasts: но однако хотя зато
  joiners: и а также
  pointers: этот эта это этом этого этой
  leaders: что чтобы потому если когда где как который которая которое которые поэтому так это то
  subjects: я мы он она они вы
  copulas: был была было были
  abbreviations: т.д т.к т.е т.п руб ул г мин шт
  content: комната деньги вода дверь окно вид место стол свет машина книга работа работать ждать дорога рядом далеко
    близко долго большой маленький старый новый хороший хорошо время пол улица дом голос
  verb: (ть|ться|чь|ти)$
  adjective: (ый|ий|ой)$
tr:
  negators: hiç asla
  late_negators: değil yok yoktu değildi
  contrasts: ama fakat ancak lakin
  joiners: ve ayrıca
  pointers: bu
  leaders: çünkü ki
  subjects: ben biz
  content: iyi hoş yüz çabuk
  denial: m[ıiuü]yor|m[ae](d[ıi]|m[ıi]ş|y[ae]c[ae][kğ]|z(d[ıi]|l[ae]r)?$)
ko:
  negators: 안 못
  late_negators: 않다 없다 아니다 못하다 말다
  contrasts: 하지만 그러나 그런데 근데 다만 그렇지만
  joiners: 그리고 또한 게다가
  pointers: 이
  small: 하다 되다 있다 주다 보다 시키다 너무 정말 진짜 매우 아주
  content: 시간
ja:
  late_negators: ない
  contrasts: しかし でも ただ ただし
  joiners: そして また さらに
  pointers: この
  small: とても 非常 くれる しまう いただく
zh:
  negators: 不 没 没有 无 别 未 不是 不能 无法 不会 不太 不够 沒 沒有 無法
  contrasts: 但是 但 不过 可是 然而 只是 不過
  joiners: 而且 并且 另外 还有
  pointers: 这个 这家 这款 這個 這家
  content: 好 大 小
