# Headings that an analyst might write, proposed to every file and kept where its passages bear them out. Model-written.
# `words` are cues, `examples` the corpus' headings whose passages teach it (its own name always does), and a heading
# that is too small to stand alone joins the one that it is `within`.

# Money and dealings
price: {words: "price, cost, money, value, expensive, cheap, overpriced, affordable, worth, bargain, pricey, discount, reasonable, inexpensive", examples: "fees, interest rates, coupons, loyalty scheme"}
billing: {words: "billing, bill, payment, charged, invoice, subscription, credit card, overcharged, renewal, contract, checkout", examples: "subscription, contract, cancellation, checkout, invoicing, deposit, meters", within: price}
service: {words: "service, staff, waiter, waitress, server, manager, friendly, rude, attentive, helpful, polite, courteous, host, employee, receptionist, team, crew", examples: "door staff, bedside manner, host, guides, trainers, drivers"}
customer service: {words: "customer service, support, tech support, warranty, repair, replacement, contacted, called, representative, technician, customer care, seller, response", examples: "communication, student support, repairs, aftercare", within: service}
returns: {words: "refund, returned, exchange, refunded, return policy, sent back, money back", examples: refunds, within: customer service}
waiting time: {words: "wait, waiting, waited, queue, delay, delayed, slow, prompt, late, punctual", examples: "punctuality, timetable", within: service}
booking: {words: "booking, reservation, appointment, booked, ticket, check-in, reserved, cancelled", examples: "check-in, tickets, ticketing", within: service}
delivery: {words: "delivery, shipping, delivered, arrived, shipped, courier, tracking, parcel, shipment", examples: "tracking, order tracking"}
order accuracy: {words: "wrong order, wrong item, missing, mix-up, incorrect", within: delivery}
packaging: {words: "packaging, packing, box, packed, bottle, container, wrapped, sealed, label, leaked", examples: labelling}
selection: {words: "selection, variety, choice, menu, range, options, stock, assortment", examples: availability}
claims: {words: "claim, insurance, coverage, policy, insurer, payout, premium"}

# Places
food: {words: "food, dish, meal, taste, delicious, tasty, breakfast, dessert, chicken, pizza, flavor, fresh, cooked, buffet, snacks, bland, cuisine", examples: "freshness, custom cakes"}
portions: {words: "portion, quantity, serving, helping, generous, filling", within: food}
drinks: {words: "drinks, wine, beer, cocktail, coffee, tea, beverage, juice, spirits, champagne", within: food}
atmosphere: {words: "atmosphere, ambience, ambiance, decor, music, vibe, interior, cozy, romantic, lighting, setting, relaxing"}
seating: {words: "seating, seats, chairs, tables, sofa, sit, legroom", within: atmosphere}
crowding: {words: "crowded, busy, packed, cramped, overcrowded, crowd", within: atmosphere}
cleanliness: {words: "clean, dirty, cleanliness, spotless, filthy, hygiene, stains, housekeeping, dust, tidy"}
rooms: {words: "room, bed, suite, bedroom, pillow, mattress, spacious, apartment, balcony, air conditioning"}
bathrooms: {words: "bathroom, shower, toilet, restroom, washroom, towels, toiletries, bath", within: facilities}
facilities: {words: "facilities, amenities, pool, gym, spa, elevator, lobby, lockers, equipment", examples: "equipment, appliances, accessibility"}
location: {words: "location, located, walk, distance, central, neighborhood, nearby, station, downtown, close"}
view: {words: "view, scenery, overlooking, panoramic", examples: scenery, within: location}
parking: {words: "parking, car park, valet, garage, park"}
opening hours: {words: "opening hours, open, closed, closing, opens"}
noise: {words: "noise, noisy, loud, quiet, silent, rattle, hum"}
safety: {words: "safety, safe, dangerous, unsafe, hazard, injury"}
entertainment: {words: "entertainment, show, live music, band, dj, rides, exhibits, tour", examples: "show, rides, exhibits", within: atmosphere}
baggage: {words: "baggage, luggage, suitcase, checked bag"}

# Things
quality: {words: "quality, well made, build quality, construction, workmanship, flimsy, sturdy, solid, cheaply made", examples: "workmanship, stability"}
durability: {words: "durable, durability, broke, lasted, last, fell apart, cracked, ripped, worn, sturdy, tore", examples: "longevity, zips", within: quality}
reliability: {words: "reliable, stopped working, crash, freezes, died, defective, failed, bug, glitch, error, malfunction", examples: starting, within: quality}
material: {words: "material, fabric, leather, plastic, cotton, metal, lining, soft, thin, thick, rubber, wool", within: quality}
design: {words: "design, look, style, stylish, cute, sleek, appearance, pretty, attractive, ugly, flattering, compliments"}
color: {words: "color, colour, shade, black, brown, blue, red, white, faded", examples: "colour, shade", within: design}
size: {words: "size, fit, small, large, big, tight, sizing, narrow, wide, loose, snug, length, compact, bulky", examples: "fit, shrinkage"}
weight: {words: "weight, heavy, lightweight, light, portable, weighs, carry", within: size}
capacity: {words: "capacity, storage, space, holds, roomy, pockets, compartment", examples: "storage, space", within: size}
comfort: {words: "comfortable, comfort, uncomfortable, comfy, hurt, pain, cushion, padding, blisters, ergonomic, sore", examples: "support, firmness"}
weather protection: {words: "waterproof, warm, dry, rain, wet, snow, cold, water resistant, breathable, weather", examples: "waterproofing, warmth, breathability"}
grip: {words: "grip, traction, slippery, slip, tread"}
cleaning: {words: "cleaning, wash, washing, dishwasher, easy to clean, filter, maintenance, wipe", examples: "care, maintenance", within: ease of use}
ease of use: {words: "easy to use, easy, simple, user friendly, intuitive, complicated, confusing, convenient, difficult, navigate"}
setup: {words: "setup, set up, install, installation, assembly, assemble, instructions, manual, mount, configure", examples: "assembly, installation, instructions", within: ease of use}
controls: {words: "controls, buttons, remote, remote control, switch, knob, dial, voice control", examples: "remote, voice control", within: ease of use}
performance: {words: "performance, speed, fast, slow, powerful, lag, processor, memory, power, responsive", examples: power}
effectiveness: {words: "effective, results, works, difference, helped, improvement, effect", examples: "results, cooking results, cutting, absorbency"}
accuracy: {words: "accurate, accuracy, inaccurate, readings, precise", examples: gps tracking}
features: {words: "features, feature, function, option, functionality, settings, capabilities", examples: automation}
battery: {words: "battery, battery life, charge, charger, charging, recharge, drains", examples: charging}
running costs: {words: "fuel, mileage, energy, electricity, ink, cartridge, refill", examples: "fuel economy, energy use, ink", within: price}
heat: {words: "overheats, heat, hot, fan, cooling, temperature", examples: "cooling, temperature"}
display: {words: "screen, display, picture, resolution, image, brightness, colors, contrast, glare, sharp, graphics", examples: "graphics, visuals, video quality"}
sound: {words: "sound, speakers, audio, volume, bass, sound quality, microphone, treble", examples: "microphone, noise cancelling"}
camera: {words: "camera, photos, lens, zoom, autofocus, webcam", examples: "image quality, autofocus, video"}
keyboard: {words: "keyboard, keys, typing, backlit, keypad"}
mouse: {words: "mouse, trackpad, touchpad, cursor, scroll", examples: trackpad}
connectivity: {words: "connection, wifi, connect, bluetooth, wireless, internet, signal, network, pairing, sync, disconnects"}
ports: {words: "ports, usb, cable, hdmi, input, output, jack, adapter, plug, outlet", within: connectivity}
printing: {words: "print, printing, printer, paper, scan, scanner", examples: "print quality, paper handling, scanning"}
handling: {words: "handling, steering, brakes, gears, suspension, ride, engine", examples: "brakes, gears"}
scent: {words: "smell, scent, fragrance, aroma, odor, perfume", examples: "smell, odour"}
taste: {words: "taste, flavor, sweet, bitter, aftertaste, tasty", examples: palatability, within: food}
texture: {words: "texture, consistency, creamy, greasy, sticky, smooth, lather, feel", examples: mixability}
ingredients: {words: "ingredients, natural, organic, chemicals, formula, sugar, additives"}
side effects: {words: "side effects, irritation, rash, allergic, breakout, sensitive, nausea", examples: "skin reaction, digestion"}

# Software and content
software: {words: "software, apps, programs, operating system, applications, firmware, windows", examples: integrations}
interface: {words: "interface, menu, layout, ui, navigation, search, dark mode, home screen", examples: "search, feed, layout", within: ease of use}
updates: {words: "update, updated, new version, upgrade, latest version", within: software}
account: {words: "account, login, password, log in, sign in, verification, otp, registration"}
privacy: {words: "privacy, security, personal data, permissions, hacked, scam, fraud", examples: "security, moderation"}
ads: {words: "ads, adverts, advertising, commercials, pop-ups, advertisement"}
notifications: {words: "notifications, alerts, reminders, alarm"}
playback: {words: "video, playback, streaming, buffering, download, subtitles, offline", examples: "subtitles, downloads", within: software}
messaging: {words: "messages, chat, calls, messaging, texts, video call", examples: "calls, media sharing, collaboration"}
transfers: {words: "transfer, transaction, deposit, balance, statement, bank, withdraw", examples: "statements, check deposit, card controls"}
maps: {words: "map, route, directions, gps, traffic", examples: "navigation, offline maps"}
gameplay: {words: "gameplay, levels, game, multiplayer, difficulty, players, fun", examples: "multiplayer, difficulty, play value"}
content: {words: "content, course, lessons, topics, material, information, questions, exercises, library", examples: "workouts, educational value, recommendations"}
teaching: {words: "teacher, teaching, instructor, lectures, tutor, professor, explains, faculty, classes", examples: "tutors, classes, pace, class size"}
assessment: {words: "assignments, quiz, test, exam, grading, homework, certificate", examples: "feedback, progress tracking", within: content}
story: {words: "story, plot, characters, ending, pacing, storyline, twist", examples: "plot, characters, ending, pacing"}
writing: {words: "writing, author, written, prose, narrator, editing", examples: narration, within: story}
acting: {words: "acting, actor, cast, actress, director", within: story}

# Work and care
pay: {words: "pay, salary, benefits, wages, bonus, raise, perks, pension", examples: benefits}
management: {words: "management, managers, leadership, boss, supervisor"}
culture: {words: "culture, colleagues, coworkers, team, environment, toxic"}
workload: {words: "workload, work-life balance, overtime, shifts, hours, stress, flexible", examples: work-life balance}
career: {words: "career, promotion, growth, training, opportunities, layoffs", examples: "career growth, training, job security, hiring, career help"}
treatment: {words: "treatment, doctor, diagnosis, prescription, dentist, nurse, medication", examples: "diagnosis, prescriptions"}
