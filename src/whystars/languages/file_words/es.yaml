headers:
  review: reseña, opiniones, crítica
  review rating: valoración, evaluación
  comment: comentario, observación, sugerencia
  text: texto, contenido
  message: mensaje
  description: descripción
  title: título, asunto, resumen
  rating: calificación, puntuación, puntaje, estrella, nota, puntos
  overall: general?
  satisfaction: satisfacción, satisfecho
  recommend: recomend*, recomiend*
  likely: probabilidad
  date: fecha, hora, marca temporal
  created: creación, publicación, publicado, creado
  updated: actualización, modificación
  id: identificador
  number: número
  name: nombre
  product: producto, artículo
  store: tienda, sucursal, restaurante, empresa, negocio, establecimiento, marca
  location: ciudad, ubicación, categoría
  customer: autor, usuario, cliente, huésped, apellido
  reply: respuesta del, respuesta de
  answer: respuesta
  average: promedio, media?
  count: cantidad, útil, votos
  language: idioma
  translation: traducción
  pros: ventaja, lo mejor, lo bueno, positivo
  cons: desventaja, lo peor, lo malo, negativo, contras, inconveniente
  improve: mejorar*
  why: por qué, motivo
  of: del?, el?, su?, tu?
ratings:
  good: bueno, buena, satisfecho, satisfecha, positivo, positiva, recomendado
  bad: malo, mala, mal, insatisfecho, insatisfecha, negativo, negativa
  very: muy, totalmente
  somewhat: algo
  not very: poco
  not at all: nada
  neutral: regular, normal?, neutro, indiferente
  excellent: excelente
  terrible: pésimo, pésima
  yes: sí
  stars: estrella
  of: de, sobre
non_answers: >-
  nada, ninguno, ninguna, sin comentarios, sin comentario, ningún comentario, no aplica, no sé, ns nc, nada más,
  nada que añadir, nada que agregar, no tengo comentarios
nothing_to_name: nada en particular, ninguna desventaja, nada que destacar, de momento nada, no hay
anonymous: anónim, usuario de google, cliente de amazon, cliente amazon
reply_openings: estimado, estimada, gracias por tu, gracias por su
translation_follows: traducido por google, traducción de google
original_follows: texto original
