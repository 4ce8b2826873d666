# Model-written and model-labelled sentences of hotel reviews, which any capable reader labels alike.
aspects:
  room: [room, bed, bathroom]
  staff: [staff, reception, service]
  food: [food, breakfast, restaurant]
  price: [price, cost, value]
  location: [location, neighbourhood, distance]

# Each has its opinions, and the kinds that are right for it. One that has no `kinds` may be of any.
en:
  - {text: The receptionist rolled her eyes and went back to her phone., opinions: {staff: negative}, kinds: [complaint]}
  - {text: You can walk to the station and the old town in five minutes - perfect., opinions: {location: positive}, kinds: [praise]}
  - {text: We came for my cousin's wedding in May., opinions: {}, kinds: [none]}
  - {text: "The breakfast was delicious, but the staff were rude.", opinions: {food: positive, staff: negative}}
  - {text: Not a speck of dust in our room., opinions: {room: positive}, kinds: [praise]}
  - {text: The light in the bathroom is broken., opinions: {room: negative}, kinds: [fault]}
  - {text: The eggs were rubbery and the toast was burnt., opinions: {food: negative}, kinds: [complaint]}
  - {text: It costs an arm and a leg., opinions: {price: negative}, kinds: [complaint]}
  - {text: I have never slept in a more comfortable bed., opinions: {room: positive}, kinds: [praise]}
  - {text: The porter could not have been more helpful., opinions: {staff: positive}, kinds: [praise]}
  - {text: My sister recommended this place to me., opinions: {}}
  - {text: "The menu is too limited, please add some vegetarian dishes.", opinions: {food: negative}, kinds: [request]}
  - {text: "A bargain, worth every penny.", opinions: {price: positive}, kinds: [praise]}
  - {text: "It is miles from anywhere, in a rough part of town.", opinions: {location: negative}, kinds: [complaint]}
  - {text: "Lovely, a stranger's hair on my pillow, just what I wanted.", opinions: {room: negative}, kinds: [complaint]}
  - {text: "The room was tiny and dark, though the location is excellent.", opinions: {room: negative, location: positive}}
  - {text: The soup melted away all my worries and I ordered a second bowl., opinions: {food: positive}, kinds: [praise]}
  - {text: I travel a lot for work., opinions: {}, kinds: [none]}
  - {text: Nobody at the front desk cared about our problem., opinions: {staff: negative}, kinds: [complaint]}
  - {text: "Far too expensive, though the team is wonderful.", opinions: {price: negative, staff: positive}}
  - {text: The pastries were not bad at all - really tasty in fact., opinions: {food: positive}, kinds: [praise]}
  - {text: The shower in our room did not work., opinions: {room: negative}, kinds: [fault]}
  - {text: It rained all week., opinions: {}}
  - {text: "Right on the beach, you could not ask for a better spot.", opinions: {location: positive}, kinds: [praise]}

# For a file in another language, these stand in for the last of the English ones.
translated:
  - opinions: {staff: negative}
    kinds: [complaint]
    de: An der Rezeption hat man uns einfach ignoriert.
    es: En recepción nos ignoraron por completo.
    fr: À la réception, on nous a tout simplement ignorés.
    ja: フロントでは完全に無視されました。
    ko: 프런트에서 우리를 완전히 무시했어요.
    nl: Bij de receptie werden we gewoon genegeerd.
    pt: Na recepção, simplesmente nos ignoraram.
    ru: На ресепшене нас просто проигнорировали.
    tr: Resepsiyonda bizi resmen görmezden geldiler.
    zh: 前台完全不理我们。
  - opinions: {food: positive, price: negative}
    de: Das Frühstück war köstlich, aber das Hotel ist viel zu teuer.
    es: El desayuno estaba riquísimo, pero el hotel es demasiado caro.
    fr: Le petit-déjeuner était délicieux, mais l'hôtel est beaucoup trop cher.
    ja: 朝食はとてもおいしかったですが、宿泊料金が高すぎます。
    ko: 조식은 정말 맛있었지만 숙박비가 너무 비싸요.
    nl: Het ontbijt was heerlijk, maar het hotel is veel te duur.
    pt: O café da manhã estava delicioso, mas o hotel é caro demais.
    ru: Завтрак был очень вкусный, но отель слишком дорогой.
    tr: Kahvaltı çok lezzetliydi ama otel aşırı pahalı.
    zh: 早餐很好吃，但是房价太贵了。
  - opinions: {}
    kinds: [none]
    de: Wir waren im Herbst mit unserer Tochter dort.
    es: Fuimos en otoño con nuestra hija.
    fr: Nous y sommes allés en automne avec notre fille.
    ja: 秋に娘と一緒に行きました。
    ko: 가을에 딸과 함께 다녀왔어요.
    nl: We waren er in de herfst met onze dochter.
    pt: Fomos no outono com a nossa filha.
    ru: Мы ездили осенью с дочкой.
    tr: Sonbaharda kızımızla birlikte gittik.
    zh: 我们是秋天带女儿去的。
  - opinions: {room: negative}
    kinds: [fault]
    de: Die Dusche in unserem Zimmer war kaputt.
    es: La ducha de nuestra habitación estaba averiada.
    fr: La douche de notre chambre était en panne.
    ja: 部屋のシャワーが壊れていました。
    ko: 객실 샤워기가 고장 나 있었어요.
    nl: De douche op onze kamer was kapot.
    pt: O chuveiro do nosso quarto estava quebrado.
    ru: Душ в нашем номере был сломан.
    tr: Odamızdaki duş bozuktu.
    zh: 我们房间的淋浴坏了。
  - opinions: {location: positive}
    kinds: [praise]
    de: Zum Bahnhof sind es nur ein paar Schritte, besser geht es nicht.
    es: La estación está a dos pasos, mejor imposible.
    fr: La gare est à deux pas, on ne peut pas rêver mieux.
    ja: 駅まで歩いてすぐで、最高に便利です。
    ko: 역까지 걸어서 금방이라 더할 나위 없어요.
    nl: Het station is om de hoek, beter kan niet.
    pt: A estação fica a dois passos, melhor impossível.
    ru: До вокзала два шага, лучше не придумаешь.
    tr: İstasyon iki adım ötede, daha iyisi olamaz.
    zh: 走几步就到车站，再方便不过了。
  - opinions: {room: positive}
    kinds: [praise]
    de: So ein bequemes Bett hatte ich noch nie.
    es: Nunca había dormido en una cama tan cómoda.
    fr: Je n'ai jamais dormi dans un lit aussi confortable.
    ja: こんなに寝心地のいいベッドは初めてです。
    ko: 이렇게 편한 침대는 처음이에요.
    nl: Ik heb nog nooit in zo'n lekker bed geslapen.
    pt: Nunca dormi numa cama tão confortável.
    ru: Никогда не спал на такой удобной кровати.
    tr: Hiç bu kadar rahat bir yatakta uyumamıştım.
    zh: 从来没睡过这么舒服的床。
