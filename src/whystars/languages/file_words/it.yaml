headers:
  review: recensione, recensioni, opinione
  review rating: valutazione, giudizio
  comment: commento, commenti
  text: testo
  title: titolo
  rating: voto, stelle, punteggio
  product: prodotto
  store: negozio, ristorante
  customer: autore, utente
  answer: risposta
ratings:
  stars: stelle, stella
  of: su
non_answers: niente, nulla, nessuno, nessun commento
translation_follows: traduzione di google, tradotto da google
original_follows: originale
