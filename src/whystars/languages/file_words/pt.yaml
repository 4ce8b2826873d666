headers:
  review: resenha, opinião, depoimento
  review rating: avaliação, avaliações
  comment: observação, observações, sugestão
  text: conteúdo
  message: mensagem
  description: descrição
  title: assunto, resumo
  rating: classificação, pontuação, estrela
  overall: geral
  satisfaction: satisfação, satisfeito
  likely: probabilidade
  date: data?, carimbo de data
  created: criação, publicação, criado
  updated: atualização
  name: nome
  product: produto
  store: loja, filial, unidade, estabelecimento
  location: cidade
  customer: utilizador, hóspede
  reply: resposta da, resposta do
  answer: resposta
  count: quantidade, curtidas
  translation: tradução
  pros: vantagens, vantagem, pontos positivos, pontos fortes
  cons: desvantagens, desvantagem, pontos negativos, pontos fracos
  improve: melhorar, melhoria
  of: da?, do?, sua?, seu?
ratings:
  good: bom, boa, satisfeito, satisfeita, provável
  bad: ruim, mau, insatisfeito, insatisfeita, improvável
  very: muito
  not very: pouco
  neutral: razoável
  excellent: ótimo, ótima
  terrible: péssimo, péssima
  yes: sim
  no: não
  stars: estrela
non_answers: >-
  nenhum, nenhuma, não, sem comentários, sem comentário, nada a declarar, nada a acrescentar, não sei, não se aplica,
  nenhum comentário
nothing_to_name: não há, não tem, nada a reclamar, nenhum até agora
anonymous: anônim, usuário do google, cliente da amazon
reply_openings: prezado, prezada, agradecemos
translation_follows: tradução do google, traduzido pelo google
