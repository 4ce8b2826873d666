headers:
  review: avis, témoignage, critique?
  review rating: évaluation?, appréciation?
  comment: commentaire, remarque
  text: texte, contenu
  title: titre, objet, résumé?
  rating: étoile, notation?
  overall: globale, générale, global?
  satisfaction: satisfait
  recommend: recommand*
  likely: probabilité
  date: horodateur, horodatage, heure
  created: création?, publication?, publié, créé
  updated: mise à jour, modifié
  id: identifiant
  number: numéro
  name: nom
  product: produit
  store: magasin, établissement, entreprise, agence, enseigne, marque
  location: ville, lieu, catégorie
  customer: auteur, utilisateur, pseudo, prénom
  reply: réponse du, réponse de
  answer: réponse
  average: moyenne
  count: nombre de, utile
  language: langue
  translation: traduction
  pros: avantage, points forts, points positifs, point positif
  cons: inconvénient, points faibles, points négatifs, point négatif
  improve: amélior*
  why: pourquoi
  of: de?, du?, des?, la?, le?, l?, d?, votre?
ratings:
  good: bon, bonne, bien, satisfait, satisfaisant, positif, recommandé
  bad: mauvais, insatisfait, insatisfaisant, mécontent, négatif, médiocre
  very: très, tout à fait
  somewhat: plutôt, assez
  not: pas
  not very: peu
  not at all: pas du tout
  neutral: moyen, neutre
  yes: oui
  no: non
  stars: étoile
  of: sur
non_answers: >-
  rien, aucun, aucune, ras, r a s, néant, non, sans commentaire, sans commentaires, pas de commentaire,
  pas de commentaires, aucun commentaire, sans avis, sans objet, je ne sais pas, rien à signaler, rien à ajouter
nothing_to_name: rien du tout, aucun inconvénient, rien à redire, rien de particulier, aucun pour le moment
anonymous: utilisateur de google, client d'amazon
reply_openings: cher client, chère cliente, merci pour votre, nous vous remercions
translation_follows: traduit par google
original_follows: avis d'origine, texte d'origine
