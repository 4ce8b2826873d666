headers:
  review: recensie, ervaring, mening
  review rating: beoordeling, waardering
  comment: opmerking, commentaar, toelichting
  text: tekst, inhoud
  message: bericht
  description: beschrijving, omschrijving
  title: onderwerp, samenvatting
  rating: sterren, cijfer, rapportcijfer, score?
  overall: algemeen, algemene, totaal
  satisfaction: tevredenheid, tevreden
  recommend: aanbevel*, aanraden
  likely: waarschijnlijk
  date: tijdstip, tijdstempel
  created: aangemaakt, geplaatst
  updated: gewijzigd, bijgewerkt
  name: naam
  store: winkel, vestiging, filiaal, bedrijf, merk
  location: locatie, plaats, stad
  customer: klant, gebruiker
  reply: reactie van, antwoord van
  answer: antwoord, reactie
  average: gemiddeld
  count: aantal, nuttig
  language: taal
  translation: vertaling
  pros: pluspunt, voordelen, positief
  cons: minpunt, nadelen, negatief
  improve: verbeter*
  why: waarom
  of: van?, het?, uw?
ratings:
  good: goed, tevreden, waarschijnlijk, positief
  bad: slecht, ontevreden, onwaarschijnlijk, negatief
  very: zeer, heel, erg
  not: niet
  not at all: helemaal niet
  neutral: neutraal, gemiddeld, redelijk, matig
  excellent: uitstekend
  no: nee
  stars: ster, sterren
  of: van de, van, uit
non_answers: >-
  geen, niets, niks, nee, nvt, n v t, geen commentaar, geen opmerkingen, geen opmerking, geen mening, geen idee,
  weet niet, niet van toepassing
nothing_to_name: geen minpunten, geen nadelen, nog geen, eigenlijk niets
anonymous: anoniem, google-gebruiker
reply_openings: geachte, bedankt voor je, bedankt voor uw
translation_follows: vertaald door google
original_follows: origineel
