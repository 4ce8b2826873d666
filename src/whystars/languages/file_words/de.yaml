headers:
  review: rezension, erfahrungsbericht, meinung, rückmeldung
  review rating: bewertung, beurteilung
  comment: kommentar, anmerkung, bemerkung
  text: inhalt, freitext, text?
  message: nachricht
  description: beschreibung
  title: titel, überschrift, betreff, zusammenfassung
  rating: sterne, stern, punkte, punktzahl, wertung, schulnote, note?
  overall: gesamt, insgesamt
  satisfaction: zufriedenheit, zufrieden
  recommend: empfehlen, weiterempfehlen, empfehlung, weiterempfehlung
  likely: wahrscheinlich
  date: datum, zeitpunkt, zeitstempel, uhrzeit
  created: erstellt, erstellung, veröffentlicht, veröffentlichung, verfasst
  updated: geändert, änderung, aktualisiert
  id: kennung, id?
  number: nummer
  name: name?
  product: produkt, artikel
  store: filiale, geschäft, unternehmen, firma, unterkunft, marke, anbieter
  location: standort, stadt, ort, kategorie, abteilung
  customer: kunde, gast, nutzer, benutzer, autor, verfasser, vorname, nachname
  reply: antwort des, inhaberantwort, unternehmensantwort
  answer: antwort
  average: durchschnitt*
  total: summe
  count: anzahl, hilfreich
  language: sprache
  translation: übersetzung
  pros: vorteile, vorteil, positiv, stärken, pro?
  cons: nachteile, nachteil, negativ, schwächen, kontra
  improve: verbesser*
  why: warum, begründung
  of: der?, des?, von?, vom?, am?, zur?, ihre?, ihr?
ratings:
  good: gut, zufrieden, wahrscheinlich, positiv, empfohlen, empfehlenswert
  bad: schlecht, unzufrieden, unwahrscheinlich, negativ, mangelhaft
  very: sehr, äußerst
  somewhat: eher
  not: nicht
  not at all: überhaupt nicht, gar nicht
  neutral: mittel, mittelmäßig, teils teils, weder noch, durchschnittlich, befriedigend
  excellent: ausgezeichnet, hervorragend
  terrible: ungenügend, schrecklich
  yes: ja
  no: nein
  stars: stern
  of: von
non_answers: >-
  kein kommentar, keine angabe, keine angaben, k a, keine, kein, nichts, nix, nein, keine ahnung, weiß nicht, entfällt,
  keine anmerkungen, keine anmerkung, siehe oben, ohne kommentar
nothing_to_name: keine nachteile, keine vorteile, gar nichts, eigentlich nichts, bisher keine, fällt mir nichts ein
anonymous: google-nutzer, amazon kunde
reply_openings: sehr geehrte, vielen dank für ihr, vielen dank für dein
translation_follows: von google übersetzt, übersetzt von google
