headers:
  review: yorum*, inceleme*, görüş*
  review rating: değerlendirme*
  text: metin, metni, içerik, içeriği
  message: mesaj*
  description: açıklama*
  title: başlık, başlığı, konu
  rating: puan*, yıldız*
  overall: genel
  satisfaction: memnun*
  recommend: tavsiye*
  date: tarih*, zaman damgası, zaman
  created: oluşturma, oluşturulma, yayınlanma
  updated: güncelle*
  id: kimlik, kimliği
  number: numara*
  name: adı, isim, ismi, ad?
  product: ürün*, uygulama*
  store: mağaza*, şube*, restoran*, otel, işletme*, marka, şirket*
  location: şehir, kategori, konum
  customer: kullanıcı*, müşteri*, yazar, soyad*
  reply: satıcı yanıtı, işletme yanıtı, geliştirici yanıtı
  answer: yanıt*, cevap, cevabı
  average: ortalama
  total: toplam
  count: sayısı, beğeni, faydalı
  language: dil
  translation: çeviri
  version: sürüm*
  pros: artılar*, avantajlar*, olumlu
  cons: eksiler*, dezavantajlar*, olumsuz
  why: neden
ratings:
  good: iyi, memnun, memnunum, olumlu
  bad: kötü, memnun değilim, memnun değil, olumsuz
  very bad: hiç memnun değilim, hiç memnun değil
  very: çok
  neutral: orta, kararsızım, kararsız, nötr
  excellent: mükemmel
  terrible: berbat
  yes: evet
  no: hayır
  stars: yıldız
  holds: üzerinden
non_answers: yok, yorum yok, yorumsuz, hayır, hiçbiri, bilmiyorum, fikrim yok, yoktur, hiçbir şey
nothing_to_name: eksisi yok, bulamadım, şimdilik yok
anonymous: anonim, google kullanıcısı
reply_openings: değerli müşteri, değerli misafir, sayın
translation_follows: google tarafından çevrildi
original_follows: orijinal
