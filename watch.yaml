# What must never be missed, each with a few examples. results/watch.parquet lists every match, however rare.
# A passage matches if it says what an example says, in any words. `not` lists what only sounds alike.
illness:
  examples: [food poisoning, got sick, fell sick, felt sick, made me sick, got ill, fell ill, made me ill, became ill,
    violently ill, vomited, threw up, diarrhea, diarrhoea, upset stomach, stomach ache, stomach pain, stomach cramps]
  not: [I was already sick when I came, had the flu and stayed home, my relative is ill, sick of waiting,
    makes my stomach look big]
allergens: [allergy, allergen, allergic, anaphylactic, epipen, gave me a rash, broke out in hives]
safety: [caught fire, electric shock, fire hazard, safety hazard, choking hazard, got injured, burned my hand,
  felt unsafe, was unsafe, gas leak]
pests: [cockroach, roaches, bed bugs, bedbugs, maggots, saw a rat, saw mice, found an insect]
wrong charges:
  examples: [charged twice, billed twice, double charged, overcharged, charged the wrong amount, unauthorized charge,
    unauthorised charge, money was deducted, charged after cancelling]
  not: [the battery does not hold a charge, will not charge, the person in charge]
