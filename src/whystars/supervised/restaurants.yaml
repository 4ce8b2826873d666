# An ontology of restaurant reviews, model-written for whystars. docs/haabsa.md explains the format.
generic:
  positive: [good, great, excellent, amazing, awesome, wonderful, fantastic, fabulous, superb, outstanding, perfect,
    perfectly, perfection, best, love, lovely, enjoy, enjoyable, recommend, favorite, favourite, incredible, terrific,
    exceptional, impressive, impressed, delightful, pleasant, nice, brilliant, phenomenal, stellar, exquisite, gem,
    impeccable, superior, beautiful, beautifully, spectacular, divine, heavenly, pleased, wow]
  negative: [bad, terrible, awful, horrible, horrendous, worst, worse, poor, poorly, disappoint, disappointing,
    disappointed, disappointment, mediocre, lousy, dreadful, disgusting, unacceptable, avoid, hate, suck, atrocious,
    abysmal, appalling, overrated, subpar, unpleasant, annoying, ridiculous, nasty, gross, forgettable, waste, dirty]
concepts:
  sustenance:
    aspects: [food, drinks]
    words: [flavor, flavour, taste, ingredient, menu]
    positive: [delicious, tasty, yummy, yum, fresh, freshest, flavorful, flavourful, authentic, refreshing, inventive]
    negative: [bland, tasteless, flavorless, stale, watery, inedible, lukewarm, rancid, spoiled, uninspired]
  food:
    is_a: sustenance
    aspects: [food]
    words: [dish, meal, dinner, lunch, brunch, appetizer, starter, entree, dessert, salad, sushi, bread, cake, cheese]
    positive: [tender, juicy, crispy, succulent, moist, savory, scrumptious, hearty, homemade, fluffy]
    negative: [soggy, greasy, oily, burnt, overcooked, undercooked, rubbery, mushy, salty, tough, chewy, overdone]
  hot food:
    is_a: food
    words: [pizza, soup, steak, burger, fries, pasta, chicken, fish, curry, rice, noodle, lamb, pork, beef, egg]
  serving:
    is_a: food
    words: [portion, helping, plate, slice, piece]
    positive: [generous, plentiful, ample]
    negative: [skimpy, meager, stingy]
  drinks:
    is_a: sustenance
    aspects: [drinks]
    words: [drink, wine, sake, beverage]
    negative: [flat, weak, diluted]
  cold drink: {is_a: drinks, words: [beer, cocktail, martini, margarita, soda, juice, lemonade]}
  hot drink: {is_a: drinks, words: [coffee, tea, espresso, latte]}
  choice: {is_a: sustenance, words: [selection, list, variety, option]}
  service:
    aspects: [service]
    words: [staff, waiter, waitress, server, host, hostess, manager, owner, bartender, waitstaff, delivery]
    positive: [friendly, attentive, helpful, prompt, courteous, polite, efficient, welcoming, accommodating, gracious,
      knowledgeable, professional, quick, fast, speedy, caring]
    negative: [rude, slow, inattentive, unfriendly, unhelpful, ignore, arrogant, snobby, unprofessional, careless,
      dismissive, incompetent, rushed, forgot, attitude, clueless, condescending]
  waiting: {is_a: service, words: [wait, line, queue]}
  ambience:
    aspects: [ambience]
    words: [atmosphere, ambiance, decor, interior, setting, vibe, room, garden, patio, space, music, seating]
    positive: [cozy, cosy, romantic, charming, elegant, relaxing, relaxed, comfortable, intimate, stylish, spacious,
      inviting, cute, fun, quaint]
    negative: [noisy, loud, cramped, crowded, dingy, shabby, tacky, stuffy, uncomfortable, smelly, claustrophobic]
  price:
    aspects: [price]
    words: [cost, bill, check, value, money]
    positive: [reasonable, reasonably, affordable, inexpensive, bargain, worth, fair]
    negative: [overpriced, expensive, pricey, steep, outrageous, ripoff, rip-off]
  location:
    aspects: [location]
    words: [view, neighborhood, street]
    positive: [convenient, central, scenic]
contextual:
  small: {serving: negative, price: positive, choice: negative}
  tiny: {serving: negative}
  large: {serving: positive, choice: positive}
  huge: {serving: positive, choice: positive, price: negative}
  extensive: {sustenance: positive}
  limited: {sustenance: negative}
  cheap: {price: positive, sustenance: positive, ambience: negative}
  high: {price: negative}
  low: {price: positive}
  long: {waiting: negative, choice: positive}
  short: {waiting: positive}
  cold: {food: negative, hot drink: negative, cold drink: positive, service: negative, ambience: negative}
  warm: {cold drink: negative, service: positive, ambience: positive}
  hot: {hot food: positive, hot drink: positive}
  dry: {food: negative}
  sweet: {service: positive}
