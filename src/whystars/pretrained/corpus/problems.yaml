# Common problems and requests, each with ways in which reviewers report it. Model-written.
runs small:
  part: apparel
  kind: complaint
  heading: size
  wordings: [runs small, order a size up, couldn't get it on in my usual size, the large fits like a small, size is very
      less than normal, way too tight, would fit a child, smaller than the chart says]
runs large:
  part: apparel
  kind: complaint
  heading: size
  wordings: [runs big, size down, i was swimming in it, huge on me, size is more big than my normal, fits like a tent, far
      too loose all over, the small could be an extra large]
inconsistent sizing:
  part: apparel
  kind: complaint
  heading: size
  wordings: [sizing is inconsistent, 'same size, two different fits', black fit but the blue didn't, never know what size
      to order, every time size is different, not cut like my last pair, sizes are all over the place, 'two mediums, inches
      apart']
too short:
  part: apparel
  kind: complaint
  heading: fit
  wordings: [too short, barely covers my bottom, sleeves end above my wrists, shows my stomach when i reach, length is less,
    more of a top than a dress, legs stop at my shins, needs three more inches]
too long:
  part: apparel
  kind: complaint
  heading: fit
  wordings: [too long, drags on the floor, had to get it hemmed, sleeves cover my hands, length is too much for me, only
      works if you're six feet tall, bunches at the ankles, the midi reaches my toes]
shoes too narrow:
  part: apparel
  kind: complaint
  heading: fit
  wordings: [too narrow, toe box is cramped, pinches at the sides, not for wide feet, shoe is tight from front side, my
      toes are squashed together, length is fine but no width, wide fit isn't wide]
tight in one area:
  part: apparel
  kind: complaint
  heading: fit
  wordings: [tight across the chest, arms are too snug, fits everywhere but the thighs, buttons gape at the bust, shoulder
      part is tight only, won't zip over my calves, pulls at the hips, armholes cut in]
unflattering cut:
  part: apparel
  kind: complaint
  heading: fit
  wordings: [unflattering shape, boxy and shapeless, looks like a sack, makes me look pregnant, fitting shape is not nice,
    hangs oddly, waist sits in the wrong place, poufs out at the hips]
does not stay in place:
  part: apparel
  kind: complaint
  heading: fit
  wordings: [keeps sliding down, straps fall off my shoulders, rides up when i walk, waistband rolls, always i must pull
      it up, heel slips with every step, socks end up inside my shoe, adjusting it all day]
thin see-through fabric:
  part: apparel
  kind: complaint
  heading: material
  wordings: [it's see through, fabric is paper thin, you can see my underwear, not squat proof, cloth is transparent, needs
      a slip underneath, very sheer, no lining so everything shows]
cheap-feeling material:
  part: apparel
  kind: complaint
  heading: material
  wordings: [material feels cheap, like a halloween costume, shiny plasticky fabric, leather feels fake, cloth quality is
      low, 'expected cotton, feels like polyester', looks like a shower curtain, flimsy synthetic stuff]
scratchy fabric:
  part: apparel
  kind: complaint
  heading: comfort
  wordings: [the fabric is itchy, scratchy against the skin, rough and stiff, feels like sandpaper, cloth is not soft, have
      to wear a layer under it, the tag prickles all day, coarse wool]
shrinks in the wash:
  part: apparel
  kind: fault
  heading: durability
  wordings: [shrank after one wash, came out two sizes smaller, fit until i washed it, shrinks even in cold water, after
      washing become small, now fits my daughter, lost inches in the dryer, major shrinkage]
colour fades:
  part: apparel
  kind: fault
  heading: durability
  wordings: [colour faded quickly, black turned grey, looks washed out after two washes, lost its brightness, colour is
      gone after wash, sun bleached it in weeks, dull and old looking already, fading along the creases]
dye bleeds:
  part: apparel
  kind: fault
  heading: material
  wordings: [the dye bleeds, turned my laundry pink, blue rubs off on everything, stained my sofa, colour is coming out
      in water, dark stripes ran into the white, dyed my socks, colour transfer on my bag]
fabric pills:
  part: apparel
  kind: fault
  heading: durability
  wordings: [pills badly, bobbles after one wear, little balls all over, fuzzy where my thighs rub, small lint balls is
      coming, need a fabric shaver already, pilling under the arms, surface went nubby]
seams come apart:
  part: apparel
  kind: fault
  heading: durability
  wordings: [seams came apart, stitching unravelled, split at the seam first wear, hem fell down, stitches is opening, loose
      threads everywhere, had to sew it back together, lining came unstitched]
fabric tears or holes:
  part: apparel
  kind: fault
  heading: durability
  wordings: [got a hole after two wears, ripped easily, wore through at the knee, snags on everything, cloth is torn in
      one week, my toe poked through, tiny holes appearing, tore while i was putting it on]
stretches out of shape:
  part: apparel
  kind: fault
  heading: durability
  wordings: [stretched out quickly, baggy by the afternoon, elastic gave up, neckline went saggy, become loose after some
      use, lost its shape, knees bag out, grows with every wear]
zipper breaks or sticks:
  part: apparel
  kind: fault
  heading: durability
  wordings: [the zipper broke, zip keeps catching, teeth split open, pull tab came off, chain is not closing, zip jammed
      halfway, fight with the zipper every time, slider came off the track]
buttons and fasteners fail:
  part: apparel
  kind: fault
  heading: durability
  wordings: [a button fell off, snaps won't stay closed, buckle broke, velcro stopped sticking, hook is come out first day,
    clasp pops open, lost two buttons already, lace eyelet pulled out]
sole comes off:
  part: apparel
  kind: fault
  heading: durability
  wordings: [the sole came off, sole separating at the toe, glue gave way, bottom flaps when i walk, sole is open from shoe,
    heel detached, had to glue the bottom back on, upper split away from the base]
soles wear down fast:
  part: apparel
  kind: complaint
  heading: durability
  wordings: [tread wore off in a month, soles are already bald, heel worn down quickly, walked through the bottom, sole
      is finish very fast, rubber wears like an eraser, smooth after a hundred miles, hole in the outsole by spring]
poor cushioning and support:
  part: apparel
  kind: complaint
  heading: comfort
  wordings: [no arch support, like walking on concrete, zero cushioning, insole went flat, sole is very hard, feel every
      pebble, had to add my own inserts, can't stand in them for a shift]
rubs and digs in:
  part: apparel
  kind: complaint
  heading: comfort
  wordings: [rubs my heel, straps dig into my shoulders, underwire pokes, stiff edge chafes, shoe is biting at back, seam
      rubs with every step, 'never broke in, still rubbing', band cuts into my side]
slippery soles:
  part: apparel
  kind: complaint
  heading: safety
  wordings: [soles are slippery, no grip on wet floors, zero traction, like skating on tiles, shoe is slipping on road,
    not non slip at all, slide around on smooth ground, slick bottoms]
lets water in:
  part: apparel
  kind: fault
  heading: effectiveness
  wordings: [not waterproof, soaked through in light rain, wet socks after one puddle, leaks at the seams, water is going
      inside, everything in the bag got damp, wets out in minutes, dew was enough to get through]
not warm enough:
  part: apparel
  kind: complaint
  heading: effectiveness
  wordings: [not warm at all, wind goes right through, froze in it, hardly any insulation, not good for winter cold, fingers
      were numb in ten minutes, more of an autumn jacket, need three layers under it]
hot and not breathable:
  part: apparel
  kind: complaint
  heading: comfort
  wordings: [doesn't breathe, makes me sweat, like wearing a plastic bag, too hot for summer, no air is passing, feet get
      swampy, traps heat, clammy within minutes]
colour differs from photo:
  part: apparel
  kind: complaint
  heading: accuracy
  wordings: [colour is not as pictured, more orange than red, much darker in person, 'ordered cream, looks yellow', colour
      is different from image, shade is nothing like online, the navy is basically black, photo shows a brighter tone]
style differs from photo:
  part: apparel
  kind: complaint
  heading: accuracy
  wordings: [looks nothing like the picture, different cut from the model's, pattern isn't the one shown, the embroidery
      is just printed on, design not same like photo, neckline is different in real life, a poor copy of the listing image,
    details in the photo are missing]
wrinkles easily:
  part: apparel
  kind: complaint
  heading: material
  wordings: [wrinkles so easily, creased as soon as i sit, needs ironing every time, comes out of the wash crumpled, too
      much crease in cloth, can't steam the folds out, looks slept in by noon, not wrinkle free]
sheds fibres:
  part: apparel
  kind: fault
  heading: material
  wordings: [sheds everywhere, fluff all over my trousers, feathers keep poking out, leaves lint on everything, fur is falling
      from it, trail of glitter behind me, lining moults, covered in fuzz after wearing it]
print or coating peels:
  part: apparel
  kind: fault
  heading: durability
  wordings: [the print peeled off, logo cracked after one wash, faux leather is flaking, letters coming away, upper skin
      is removing, graphic rubbed off, coating peels at the corners, finish cracking at the creases]
chemical smell:
  part: apparel
  kind: complaint
  heading: material
  wordings: [strong chemical smell, stinks out of the bag, odour won't wash out, smells like petrol, bad smell is coming
      from cloth, aired it outside for a week, reeks of glue, fishy plastic odour]
bag strap breaks:
  part: apparel
  kind: fault
  heading: durability
  wordings: [the strap broke, handle ripped off, shoulder strap tore away, strap snapped with just a laptop inside, bag
      belt is broken, carry loop pulled out, telescopic handle gave way, fell off my shoulder when the strap let go]
luggage wheels break:
  part: apparel
  kind: fault
  heading: durability
  wordings: [a wheel broke on the first trip, wheels jam, won't roll straight, lost a caster, trolley tyre is broken, had
      to drag it through the airport, rubber came off the wheels, spinner snapped]
bag holds too little:
  part: apparel
  kind: complaint
  heading: size
  wordings: [bag is smaller than expected, my laptop doesn't fit, barely holds a phone and keys, not much room inside, space
      is very less, can't close it with a wallet in, too small for a weekend, holds less than the stated litres]
add usable pockets:
  part: apparel
  kind: request
  heading: features
  wordings: [wish it had pockets, pockets are fake, needs deeper pockets, nowhere to put my phone, please give pocket, an
      inside compartment would help, why sew the pockets shut, would love a zipped pocket]
offer more sizes:
  part: apparel
  kind: request
  heading: selection
  wordings: [please make plus sizes, wish it came in petite, needs a tall option, no half sizes, bring bigger size also,
    range stops before my size, would buy in a wide fitting, extend the size range]
offer more colours:
  part: apparel
  kind: request
  heading: selection
  wordings: [wish it came in more colours, please make it in black, only two shades to choose from, would buy it in green,
    need more colour option, more prints please, bring back the navy, some neutrals would be nice]
make straps adjustable:
  part: apparel
  kind: request
  heading: design
  wordings: [wish the straps were adjustable, needs a drawstring, no way to shorten the strap, an adjustable waist would
      help, please give adjust option in belt, could use more buckle holes, can't tighten it, add sliders to the straps]
app crashes:
  part: apps
  kind: fault
  heading: reliability
  wordings: [the app keeps crashing, closes by itself after a minute, kicks me back to the home screen, force close every
      time, it shuts down in the middle of what i'm doing, 'crash, reopen, crash again', application is stop suddenly and
      go out, constantly says it has stopped working]
app will not open:
  part: apps
  kind: fault
  heading: reliability
  wordings: [the app won't open, stuck on the logo screen, i tap the icon and nothing happens, black screen on launch, can't
      get past the splash page, not opening in my phone, 'never starts, even after reinstalling', just a blank white page
      at startup]
screen freezes:
  part: apps
  kind: fault
  heading: performance
  wordings: [it freezes all the time, locks up and i have to restart, hangs a lot, screen gets stuck and nothing responds,
    app is hanging again and again, not responding message every few minutes, froze halfway through a level, everything
      stops until i force quit]
slow and laggy:
  part: apps
  kind: complaint
  heading: performance
  wordings: [very slow to load, so much lag, takes forever to open a page, every tap has a two second delay, sluggish scrolling,
    loading is too much time taking, i could make coffee while it loads, choppy with a low frame rate]
too many ads:
  part: apps
  kind: complaint
  heading: ads
  wordings: [way too many ads, an ad after every level, more commercials than content, ads ads ads, so much advertisement
      is coming, can't do anything without an ad popping up, constant ad breaks, i spend half my time watching adverts]
ads cannot be skipped:
  part: apps
  kind: complaint
  heading: ads
  wordings: [can't skip the ads, the x is too tiny to hit, sixty second unskippable commercials, no close button on the
      ad, ad is very long and not closing, forced to sit through the whole advert, trying to dismiss it opens the store,
    the ads go on forever with no way out]
ads despite paying:
  part: apps
  kind: complaint
  heading: ads
  wordings: [i paid and still get ads, 'bought ad free, ads are still there', premium has commercials now, why am i seeing
      adverts as a subscriber, purchased remove ads but ads coming, paying monthly to watch commercials, the no ads upgrade
      changed nothing, even the paid tier has sponsored breaks]
misleading game ads:
  part: apps
  kind: complaint
  heading: ads
  wordings: [nothing like the ad, the game in the commercial doesn't exist, where are the puzzles from the advert, fake
      gameplay in the trailer, 'ad show one game, this is other game', downloaded for the mini game and it never appears,
    the promo videos are bait, advertised levels are one percent of it]
cannot log in:
  part: apps
  kind: fault
  heading: account
  wordings: [i can't log in, says wrong password when it's correct, sign in just loops back, login failed every time, unable
      to enter my account, error whenever i try signing in, won't accept my credentials, the login button spins and nothing
      happens]
verification code never arrives:
  part: apps
  kind: fault
  heading: account
  wordings: [never received the verification code, otp not coming, still waiting for the confirmation text, no sms after
      ten tries, the activation email never shows up, code arrives after it has expired, pressed resend and got nothing,
    they don't send me the six digits]
keeps logging out:
  part: apps
  kind: fault
  heading: account
  wordings: [it keeps logging me out, have to sign in every time i open it, remember me does nothing, session expires constantly,
    automatic logout again and again, never stays signed in, typing my password five times a day, randomly signed out]
account banned without reason:
  part: apps
  kind: complaint
  heading: account
  wordings: [my account was banned for no reason, suspended with no explanation, got disabled and i broke no rules, they
      blocked my id without mistake, permanent ban out of nowhere, woke up to a deactivated profile, flagged for a violation
      they won't name, account restricted without warning]
password reset fails:
  part: apps
  kind: fault
  heading: account
  wordings: [can't reset my password, the reset link doesn't work, forgot password goes in circles, recovery page gives
      an error, new password is not saving, link expired the second i clicked it, no way to recover my login, account recovery
      is a dead end]
cannot sign up:
  part: apps
  kind: fault
  heading: account
  wordings: [can't create an account, registration keeps failing, sign up form throws an error, not able to register, won't
      accept my email for a new account, stuck on the last step of joining, says my number is invalid when i enrol, tried
      making a profile five times]
forced to create account:
  part: apps
  kind: complaint
  heading: account
  wordings: [you have to sign up just to use it, why does a calculator need a login, no guest mode, registration wall on
      the first screen, must to make account before see anything, can't look around without giving my email, mandatory sign
      in, let me use it without registering]
cannot delete account:
  part: apps
  kind: complaint
  heading: account
  wordings: [no way to delete my account, can't remove my profile, where is the close account option, how to erase my id
      permanently, they only let you deactivate, asked to wipe my data and it's still there, account deletion never goes
      through, once you join you can never leave]
identity check fails:
  part: apps
  kind: fault
  heading: account
  wordings: [it won't verify my id, selfie check fails every time, keeps rejecting my passport photo, kyc pending for weeks,
    document verification not success, uploaded my licence six times, stuck in identity review, says my face doesn't match
      my card]
biometric login fails:
  part: apps
  kind: fault
  heading: account
  wordings: [fingerprint login doesn't work, face unlock stopped working, have to enable biometrics again every time, finger
      scan is not accept, falls back to the pin each time, never prompts for my thumbprint, face sign in gives an error,
    biometric option has stopped responding]
account got hacked:
  part: apps
  kind: complaint
  heading: privacy
  wordings: [my account was hacked, someone else got into my profile, a stranger changed my email and password, my id is
      stolen by hacker, logins from another country, somebody posted as me, account taken over, security is so weak someone
      broke in]
update made it worse:
  part: apps
  kind: complaint
  heading: updates
  wordings: [the latest update ruined it, worked fine until the last version, every release breaks something, after update
      not working properly, was great before the patch, new version is a downgrade, wish i had never updated, more problems
      since upgrading]
redesign is unwelcome:
  part: apps
  kind: complaint
  heading: design
  wordings: [i hate the new layout, bring back the old design, the new look is awful, why did you move everything around,
    old interface was more better, nobody asked for this redesign, give us the classic view back, the new ui is a step backwards]
useful feature removed:
  part: apps
  kind: complaint
  heading: updates
  wordings: [they removed the feature i used most, that option is gone now, why take away something that worked, 'used to
      be able to do this, not anymore', please return the deleted function, my favourite tool disappeared, they keep stripping
      out features, the setting vanished in this version]
updates too frequent:
  part: apps
  kind: complaint
  heading: updates
  wordings: [needs an update every other day, forced to update before i can use it, yet another mandatory download, too
      many updates, every time open it ask update, constant patches, always updating when i need it, didn't i just update
      this yesterday]
install or update fails:
  part: apps
  kind: fault
  heading: setup
  wordings: [it won't install, update stuck at 99 percent, installer quits with an error, cannot download this application,
    setup fails halfway, the upgrade never completes, installation pending forever, can't get the new version to install]
confusing to navigate:
  part: apps
  kind: complaint
  heading: ease of use
  wordings: [hard to find anything, the menus are confusing, not user friendly, settings buried five screens deep, i don't
      understand how use it, unintuitive interface, took me twenty minutes to find one button, like a maze]
too many steps:
  part: apps
  kind: complaint
  heading: ease of use
  wordings: [too many taps for a simple task, what took one click now takes five, endless confirmation screens, long process
      for small work, tedious workflow, six pages just to send one thing, so much clicking, have to enter the same details
      over and over]
cluttered interface:
  part: apps
  kind: complaint
  heading: design
  wordings: [the screen is too cluttered, way too much going on, bloated with stuff i never use, busy home page, so many
      icons in one screen, banners and tabs everywhere, crammed with pointless extras, messy crowded layout]
layout does not fit screen:
  part: apps
  kind: fault
  heading: display
  wordings: [buttons are cut off, text overlaps, the keyboard covers the input box, bottom menu hidden behind the navigation
      bar, page is going outside of screen, doesn't scale to my display, the notch hides the top row, half the form is off
      the edge]
buttons do not respond:
  part: apps
  kind: fault
  heading: software
  wordings: [the button does nothing, i tap next and nothing happens, taps don't register, submit is greyed out, option
      is not clickable, have to press three times, dead links in the menu, can't select anything on that page]
features locked behind paywall:
  part: apps
  kind: complaint
  heading: price
  wordings: [everything is behind a paywall, have to pay for basic features, free version is useless, all things asking
      premium, 'used to be free, now needs pro', one lesson and then it wants money, free to download but not to use, anything
      useful is locked]
subscription too expensive:
  part: apps
  kind: complaint
  heading: price
  wordings: [the subscription costs too much, premium is overpriced, not worth the monthly fee, plan is very costly for
      students, can't justify that much a year, they raised the price again, steep for what you get, cheaper apps do the
      same thing]
pay to win:
  part: apps
  kind: complaint
  heading: price
  wordings: [it's pay to win, can't progress without spending money, whoever buys gems wins, free players have no chance,
    without money you cannot pass level, p2w, designed to make you buy boosters, only big spenders can compete]
constant upgrade prompts:
  part: apps
  kind: complaint
  heading: ads
  wordings: [keeps nagging me to upgrade, go premium popup every time i open it, stop pushing the subscription, endless
      special offer screens, always asking buy pro version, i said no to the trial ten times, relentless upselling, have
      to close three offers before i can start]
too many notifications:
  part: apps
  kind: complaint
  heading: notifications
  wordings: [too many notifications, spams my phone all day, can't turn off the alerts, constant marketing pushes, so many
      notification disturbing me, pings me at 3am for nothing, stop sending reminders, my lock screen is full of its messages]
notifications do not arrive:
  part: apps
  kind: fault
  heading: notifications
  wordings: [i don't get notifications, alerts come hours late, only see messages when i open the app, reminder never went
      off, notification is not showing, missed calls because it never rang, push is enabled but silent, no alert when someone
      replies]
saved data lost:
  part: apps
  kind: fault
  heading: reliability
  wordings: [lost all my progress, my notes disappeared, back to level one, years of history wiped, all my data is gone
      automatic, it didn't save my work, opened it and everything was empty, my saved lists vanished]
does not sync:
  part: apps
  kind: fault
  heading: connectivity
  wordings: [won't sync between devices, phone and laptop show different things, sync stuck, changes don't carry over to
      the web, data not synchronizing, my steps never transfer from the watch, edits on one never appear on the other, cloud
      sync fails constantly]
false connection errors:
  part: apps
  kind: fault
  heading: connectivity
  wordings: [says no internet when i have full signal, can't connect to server, network error all the time, 'my wifi is
      fine, the app says offline', showing check your connection but net is good, keeps reconnecting, connection timed out,
    every other app gets online except this one]
frequent service outages:
  part: apps
  kind: fault
  heading: reliability
  wordings: [the servers are down again, always under maintenance, service unavailable all morning, another outage, server
      busy try later every day, goes down every payday, offline for everyone for hours, too much downtime]
app drains battery:
  part: apps
  kind: complaint
  heading: battery
  wordings: [drains my battery, uses 30 percent in the background, battery hog, phone dies in an hour with this running,
    eating too much charge, top of my battery usage list, need a charger nearby to play, power consumption is huge]
takes too much storage:
  part: apps
  kind: complaint
  heading: performance
  wordings: [takes up too much space, cache grows to gigabytes, app size is huge, filled my phone, too much mb for this
      app, had to delete photos to fit it, storage hog, why does it need 4 gb]
collects too much data:
  part: apps
  kind: complaint
  heading: privacy
  wordings: [asks for too many permissions, why does it need my contacts, tracks everything you do, they sell your data,
    wants my personal informations without need, basically spyware, demands location all the time, invasion of privacy]
search gives poor results:
  part: apps
  kind: fault
  heading: features
  wordings: [search doesn't find anything, typed the exact title and got nothing, irrelevant results, the search bar is
      useless, searching one thing showing other thing, can't look up things i know are there, no results for simple words,
    search returns random stuff]
irrelevant recommendations:
  part: apps
  kind: complaint
  heading: content
  wordings: [recommendations are way off, my feed is full of stuff i don't follow, keeps suggesting things i disliked, the
      algorithm doesn't get me, showing videos not my interest, not interested button changes nothing, suggested posts bury
      my friends, pushes things i would never pick]
playback keeps buffering:
  part: apps
  kind: fault
  heading: performance
  wordings: [videos keep buffering, stream stops every few seconds, spinning wheel during every episode, songs cut out midway,
    video is stucking on fast internet, playback stutters, can't finish a film without it pausing to load, live stream keeps
      stalling]
media will not load:
  part: apps
  kind: fault
  heading: reliability
  wordings: [videos won't play, pictures don't load, playback error on every title, just grey boxes where photos should
      be, song is not playing, sound but a black picture, thumbnails stay blank, says this content can't be played]
no audio in app:
  part: apps
  kind: fault
  heading: sound
  wordings: [there's no sound, audio stopped working in the app, videos play muted, voice is not coming, lessons are silent
      with volume up, game music disappeared, can't hear anything though other apps are fine, sound goes away until i restart]
uploads fail:
  part: apps
  kind: fault
  heading: reliability
  wordings: [can't upload photos, upload stuck at zero, attachment fails every time, my video won't post, file is not uploading,
    error when adding a document, posting hangs and then cancels, never finishes sending the file up]
downloads fail:
  part: apps
  kind: fault
  heading: reliability
  wordings: [downloads keep failing, saved episodes won't play offline, download stuck in the queue, my downloaded songs
      need fetching again, file not downloading fully, stops at half and restarts, can't save the statement to my phone,
    offline maps never finish downloading]
messages not delivered:
  part: apps
  kind: fault
  heading: reliability
  wordings: [messages won't send, my texts arrive hours later, stuck on sending, friends never got what i wrote, message
      is not going, failed to deliver, chats go missing in transit, replies don't come through]
poor call quality:
  part: apps
  kind: fault
  heading: connectivity
  wordings: [calls keep dropping, voice breaks up on calls, video chat is choppy, robotic audio in meetings, call is cutting
      again and again, terrible echo when we talk, other person hears every second word, long delay on voice calls]
transactions fail in app:
  part: apps
  kind: fault
  heading: reliability
  wordings: [transfer keeps failing, payment won't go through, error at checkout, can't place my order, money sending is
      not success, rejects every card i add, cheque deposit fails each time, pay button gives something went wrong]
rewards not credited:
  part: apps
  kind: fault
  heading: features
  wordings: [didn't get my reward, watched the ad and got no coins, points never showed up, daily bonus missing, task completed
      but prize not receive, the gems never reached my account, won the event and got nothing, my cashback wasn't added]
wrong location shown:
  part: apps
  kind: fault
  heading: accuracy
  wordings: [gps location is wrong, puts me three streets away, the dot jumps all over, can't find my position, my location
      showing other city, pin lands in the wrong place, run map has me crossing a lake, keeps losing gps]
bad route directions:
  part: apps
  kind: fault
  heading: accuracy
  wordings: [gives wrong directions, sent me down a closed road, takes the longest route, told me to turn the wrong way
      on a one way, map is showing wrong way, led me to a dead end, announces the turn after i pass it, pointless detours]
wrong or outdated information:
  part: apps
  kind: fault
  heading: accuracy
  wordings: [the information is out of date, balance shown is wrong, forecast says sun while it's pouring, times listed
      don't match reality, data is not correct, calorie entries are way off, says in stock when it isn't, figures haven't
      refreshed in days]
correct answers marked wrong:
  part: apps
  kind: fault
  heading: accuracy
  wordings: [marks right answers as wrong, the answer key has mistakes, typed exactly the solution and failed, doesn't accept
      valid translations, my answer is true but show false, quiz grading is broken, rejects real words, lost a point for
      a correct response]
speech not recognised:
  part: apps
  kind: fault
  heading: accuracy
  wordings: [it doesn't understand what i say, voice recognition is poor, dictation gets every word wrong, can't handle
      my accent, i speak but it not catch, speaking exercises never hear me, voice commands misheard, have to repeat myself
      five times]
code scanning fails:
  part: apps
  kind: fault
  heading: features
  wordings: [the scanner won't read the code, qr scan doesn't work, barcode never recognised, in app camera can't capture
      it, scan is not happening, held it over the label for a minute, receipt scanning fails, end up typing the number because
      it won't scan]
settings do not stick:
  part: apps
  kind: fault
  heading: software
  wordings: [my settings keep resetting, doesn't remember my preferences, filters clear every time i go back, toggle turns
      itself back on, setting changes automatic to default, have to pick my language on each launch, options won't save,
    reverts whatever i choose]
repetitive content:
  part: apps
  kind: complaint
  heading: content
  wordings: [gets repetitive fast, same levels over and over, the lessons keep repeating, nothing new after a week, always
      same same questions, plays the same ten songs, no variety in the tasks, just an endless grind]
limited catalogue:
  part: apps
  kind: complaint
  heading: selection
  wordings: [not much to watch, the library is tiny, none of the songs i want, they keep removing shows, many movies is
      not available, missing seasons, small selection of titles, half the catalogue is blocked in my country]
levels too hard:
  part: apps
  kind: complaint
  heading: content
  wordings: [the levels are impossible, stuck on one stage for weeks, huge difficulty spike, not enough moves to win, very
      hard to pass the level, the boss can't be beaten, gets too difficult too quickly, way too tough for a beginner]
unfair matchmaking:
  part: apps
  kind: complaint
  heading: fairness
  wordings: [matchmaking is unfair, always put against much stronger players, level 5 versus level 80, teams are lopsided,
    opponent is always high rank than me, beginners get thrown in with pros, no skill based matching, every match is a mismatch]
game feels rigged:
  part: apps
  kind: complaint
  heading: fairness
  wordings: [the game is rigged, dice rolls aren't random, it decides when you lose, computer always gets the perfect card,
    system is cheating for make you lose, scripted losing streaks, drop rates are a lie, the odds are fixed]
too many cheaters:
  part: apps
  kind: complaint
  heading: fairness
  wordings: [full of cheaters, hackers in every match, people shooting through walls, no anti cheat, many player using hack,
    aimbots everywhere, modders ruin each lobby, reported cheats keep playing]
fake profiles and scammers:
  part: apps
  kind: complaint
  heading: safety
  wordings: [full of fake profiles, nothing but bots, scammers message me daily, every match asks for money, all id are
      fake here, spam accounts everywhere, no real people on it, so many fraudulent listings]
inappropriate content shown:
  part: apps
  kind: complaint
  heading: content
  wordings: [shows inappropriate content, not safe for kids, explicit pictures in my feed, sexual ads in a children's game,
    dirty videos are coming, graphic violence with no warning, hateful posts stay up, adult stuff gets past the filter]
energy limits stop use:
  part: apps
  kind: complaint
  heading: features
  wordings: [run out of lives too fast, have to wait hours for energy, the hearts system stops me learning, five minutes
      of play then a timer, energy finish very quick, refills take forever, daily limit hit almost at once, can't keep going
      without waiting for stamina]
add dark mode:
  part: apps
  kind: request
  heading: features
  wordings: [please add dark mode, needs a night theme, the white background blinds me in bed, no dark option, kindly give
      black theme, would love a darker look, dark theme when, wish it followed my system night setting]
add offline mode:
  part: apps
  kind: request
  heading: features
  wordings: [please make it work offline, needs an offline mode, can't use it without internet, let us download for flights,
    want use without net, useless on the subway with no signal, why does it need a connection, wish i could save lessons
      for later offline]
add more languages:
  part: apps
  kind: request
  heading: features
  wordings: [please add my language, only available in english, needs a spanish version, no arabic option, kindly put hindi
      language, would love a korean course, translate the menus please, hope you support more languages]
add more levels:
  part: apps
  kind: request
  heading: content
  wordings: [please add more levels, 'finished everything, need new stages', waiting for the next chapter, more maps please,
    i complete all level give more, ran out of lessons, would love new missions, hope advanced content is coming]
add customisation options:
  part: apps
  kind: request
  heading: features
  wordings: [wish i could customise it, more themes please, let me rearrange the home screen, need more colour choices,
    give option for change the look, want to hide tabs i don't use, more avatar options would be nice, no way to personalise
      anything]
add data export:
  part: apps
  kind: request
  heading: features
  wordings: [please add export, need to download my data as csv, no way to save as pdf, let me get my records into a spreadsheet,
    want option for take out report, can't export my history, would like a file to give my accountant, my entries are trapped
      in the app]
add backup and restore:
  part: apps
  kind: request
  heading: features
  wordings: [please add cloud backup, need a way to move progress to a new phone, no backup option, wish it had cloud saves,
    give facility for restore data, if i lose my phone i lose everything, let me back up my chats, automatic backups would
      be great]
add sorting and filters:
  part: apps
  kind: request
  heading: features
  wordings: [please add filters, let me sort by date, need a way to narrow results, no sort by price, give filter option
      for distance, wish i could order the list alphabetically, want to hide what i've already seen, more filtering choices
      please]
add search function:
  part: apps
  kind: request
  heading: features
  wordings: [please add a search bar, no way to search my entries, need to find old messages by keyword, wish i could search
      within a document, search option is missing, have to scroll through everything to find one, a find feature would help,
    let me look things up by name]
add home screen widget:
  part: apps
  kind: request
  heading: features
  wordings: [please add a widget, needs a home screen widget, want to see it without opening the app, no widget available,
    kindly make widget, a lock screen tile would be handy, widget support when, wish there was a glanceable widget]
add tablet support:
  part: apps
  kind: request
  heading: features
  wordings: [needs a proper tablet version, please optimise for big screens, just a stretched phone app on my tablet, no
      tablet layout, make it for tab also, would love split view on my tablet, runs in a tiny window on large devices, support
      foldables and tablets please]
add landscape mode:
  part: apps
  kind: request
  heading: features
  wordings: [please add landscape mode, screen won't rotate, portrait only, let me use it sideways, need horizontal view
      option, have to turn my head when it's docked, allow rotation, wish it worked in wide orientation]
add desktop version:
  part: apps
  kind: request
  heading: features
  wordings: [please make a desktop app, wish i could use it on my computer, needs a web version, no pc client, make for
      laptop also, would love browser access, mobile only is limiting, any plans for a computer edition]
add undo and edit:
  part: apps
  kind: request
  heading: features
  wordings: [please add an undo button, let me edit after sending, no way to fix a mistake, wish i could change past entries,
    need option for correct wrong entry, one slip and i have to start over, allow unsending, can't amend it once it's saved]
add bulk actions:
  part: apps
  kind: request
  heading: features
  wordings: [let me select multiple items, need a delete all button, have to do them one by one, please add batch editing,
    give select all option, no mass delete, wish i could move many at once, bulk upload would save hours]
add folders and tags:
  part: apps
  kind: request
  heading: features
  wordings: [please add folders, need a way to organise my items, let me create my own categories, tags would be great,
    want make group for my files, everything sits in one long list, wish i could sort favourites into collections, subfolders
      please]
support multiple profiles:
  part: apps
  kind: request
  heading: account
  wordings: [please allow multiple accounts, need separate profiles for my kids, let me switch between work and personal,
    only one user per device, want use two id in one app, have to log out to change accounts, add family profiles, an account
      switcher would help]
add third-party integrations:
  part: apps
  kind: request
  heading: connectivity
  wordings: [please integrate with my calendar, wish it linked to my fitness tracker, needs an api, doesn't connect with
      the other tools we use, add support for connect my bank, would love a smartwatch link, more integrations please, let
      it share data with my health app]
offer one-time purchase:
  part: apps
  kind: request
  heading: price
  wordings: [let me buy it once, i'd pay a one time fee, please offer a lifetime licence, not everything should be a subscription,
    give single payment option, 'want to own it, not rent it', would happily pay once to remove ads, no option to buy outright]
add larger text option:
  part: apps
  kind: request
  heading: accessibility
  wordings: [please let me increase the font size, text is too small to read, need bigger letters, ignores my phone's large
      text setting, 'writing very tiny, give zoom', my old eyes need a size option, add adjustable fonts, can't enlarge
      the print]
support screen readers:
  part: apps
  kind: request
  heading: accessibility
  wordings: [please make it work with screen readers, buttons are unlabelled for blind users, not accessible with voice
      navigation, my reader just says button button, 'i am blind and cannot use, please fix', needs alt text, add accessibility
      labels, visually impaired users are left out]
add tutorials and explanations:
  part: apps
  kind: request
  heading: instructions
  wordings: [needs a tutorial, please explain why an answer is wrong, no guidance for beginners, a walkthrough would help,
    give some guide how to start, throws you in with no explanation, wish there were grammar notes, add help tips for new
      users]
add multiplayer with friends:
  part: apps
  kind: request
  heading: features
  wordings: [please add multiplayer, wish i could play with friends, needs co-op, no way to invite a buddy, make online
      mode for play together, would love private matches, 'single player only, add versus', let us team up]
stopped working early:
  part: devices
  kind: fault
  heading: durability
  wordings: [stopped working after two months, died within a week, lasted just past the warranty, worked twice and quit,
    after some days it is not work anymore, dead in under a year, one day it just gave up, second unit to fail in six months]
dead on arrival:
  part: devices
  kind: fault
  heading: reliability
  wordings: [didn't work out of the box, dead on arrival, plugged it in new and nothing, never turned on, i receive it and
      no power at all, doa, no sign of life from day one, brand new and won't start up]
short battery life:
  part: devices
  kind: complaint
  heading: battery
  wordings: [battery doesn't last, dead by lunchtime, have to charge it twice a day, two hours instead of the promised eight,
    battery finish very fast, drains overnight, poor runtime, barely does one room on a charge]
will not charge:
  part: devices
  kind: fault
  heading: battery
  wordings: [it won't charge, plugged in all night and still at zero, charging port stopped working, have to wiggle the
      cable to get power, not taking charge, charging light never comes on, doesn't charge in the case, the dock no longer
      tops it up]
charges slowly:
  part: devices
  kind: complaint
  heading: battery
  wordings: [takes forever to charge, six hours to reach full, fast charging isn't fast, slow charging, charging speed is
      very less, gains ten percent an hour, needs all night to fill up, recharge time is far too long]
battery swells:
  part: devices
  kind: fault
  heading: battery
  wordings: [the battery swelled up, back cover is bulging, puffed up battery, swollen cell pushed the screen out, battery
      become fat, case split from the battery expanding, trackpad lifted by a bloated pack, battery ballooned]
overheats:
  part: devices
  kind: fault
  heading: performance
  wordings: [it overheats, gets too hot to hold, heating issue, very warm after ten minutes, device become so hot, temperature
      warning keeps appearing, you could fry an egg on it, needs to cool down between uses]
shuts off or restarts:
  part: devices
  kind: fault
  heading: reliability
  wordings: [turns off by itself, random reboots, cuts out in the middle of use, keeps restarting, automatic switch off
      problem, powers down at forty percent, stuck in a boot loop, blue screens and restarts daily]
device runs slowly:
  part: devices
  kind: complaint
  heading: performance
  wordings: [it's really slow, takes five minutes to boot, menus lag, can't handle two programs at once, phone is hanging
      and slow, sluggish interface, long wait after every press, struggles with basic tasks]
wifi keeps dropping:
  part: devices
  kind: fault
  heading: connectivity
  wordings: [keeps losing wifi, goes offline every day, drops off the network, have to reconnect it to the router constantly,
    wifi disconnect again and again, unstable internet connection, shows offline while everything else is fine, won't stay
      on my network]
will not pair:
  part: devices
  kind: fault
  heading: connectivity
  wordings: [won't pair with my phone, bluetooth can't find it, the app never detects the device, pairing fails every time,
    not connecting to mobile, doesn't show up in the list, can't get it to join my wifi at all, stuck searching for device]
bluetooth cuts out:
  part: devices
  kind: fault
  heading: connectivity
  wordings: [bluetooth keeps disconnecting, audio cuts out with my phone in my pocket, connection drops at random, skips
      when i turn my head, bluetooth is break every minute, loses the link to my phone, wireless mouse keeps dropping, connects
      then disconnects]
weak signal range:
  part: devices
  kind: complaint
  heading: connectivity
  wordings: [the range is poor, signal doesn't reach upstairs, only works within a few feet, bad reception, network is very
      weak in this phone, one bar where others get four, can't get through a single wall, picks up hardly any channels]
poor sound quality:
  part: devices
  kind: complaint
  heading: sound
  wordings: [sound quality is poor, tinny audio, no bass at all, muffled and muddy, sound is not clear, like listening through
      a can, flat and hollow, distorts when turned up]
volume too low:
  part: devices
  kind: complaint
  heading: sound
  wordings: [not loud enough, can barely hear it at max, very quiet speaker, volume is too low, sound is very less, need
      subtitles even on full, ringer so faint i miss calls, drowned out by any background noise]
static or buzzing audio:
  part: devices
  kind: fault
  heading: sound
  wordings: [constant static, crackling in the speaker, hiss in the background, buzzing when nothing is playing, some zzz
      noise coming in audio, pops and clicks during music, hum through the headphones, high pitched whine in the sound]
one side goes silent:
  part: devices
  kind: fault
  heading: sound
  wordings: [left earbud stopped working, sound only from one side, right speaker is dead, only one ear plays, one side
      no voice, one channel much quieter, lost audio in one cup, down to a single working bud]
poor microphone:
  part: devices
  kind: fault
  heading: sound
  wordings: [people can't hear me on calls, the mic is terrible, i sound like i'm underwater, microphone barely picks up,
    other side not listen my voice, callers say i'm far away, recordings of my voice are faint, mic stopped working]
weak noise cancelling:
  part: devices
  kind: complaint
  heading: sound
  wordings: [noise cancelling does little, i can still hear everything, anc is weak, no difference with it on or off, outside
      noise is coming inside, doesn't block the engine on flights, poor isolation, office chatter comes straight through]
loud in operation:
  part: devices
  kind: complaint
  heading: noise
  wordings: [it's very loud, sounds like a jet engine, the fan never stops roaring, can't hear the tv when it runs, machine
      make too much noise, wakes the whole house, noisy motor, not quiet as claimed]
rattles and vibrates:
  part: devices
  kind: fault
  heading: noise
  wordings: [it rattles, shakes violently on spin, something clunks inside, walks across the counter, too much vibration
      is there, grinding noise started, squeaks over every bump, knocking sound when running]
screen too dim:
  part: devices
  kind: complaint
  heading: display
  wordings: [the screen is too dim, can't see it in sunlight, max brightness is still dark, unreadable outdoors, display
      light is very low, have to shade it with my hand, needs a pitch black room, faint display]
screen flickers or blanks:
  part: devices
  kind: fault
  heading: display
  wordings: [the screen flickers, display goes black at random, picture keeps blinking, sound but no image, screen is flashing
      on off, backlight failed, monitor blanks for a few seconds, display went dark but it's still running]
lines or dead pixels:
  part: devices
  kind: fault
  heading: display
  wordings: [dead pixels, a green line down the screen, stripes across the picture, bright spot in the middle, black dots
      came on display, stuck pixel out of the box, dark patches on the panel, vertical bars appeared]
poor picture quality:
  part: devices
  kind: complaint
  heading: display
  wordings: [picture quality is poor, colours look washed out, blacks are grey, text looks fuzzy on screen, display is not
      sharp, low resolution panel, yellow tint to everything, image fades from an angle]
screen cracks easily:
  part: devices
  kind: complaint
  heading: durability
  wordings: [screen cracked from a tiny drop, glass shattered in my pocket, very fragile display, cracked even with a case,
    glass is broken with small fall, hairline crack out of nowhere, one bump and it spiderwebbed, the face broke in the
      first week]
touchscreen unresponsive:
  part: devices
  kind: fault
  heading: display
  wordings: [touchscreen doesn't respond, have to tap several times, ghost touches, dead zone at the edge, touch is not
      working proper, swipes don't register, touch panel presses things on its own, trackpad ignores my finger]
buttons stop working:
  part: devices
  kind: fault
  heading: reliability
  wordings: [the buttons stopped working, keys stick, power switch needs a hard push, one click registers as two, button
      is not pressing, spacebar misses presses, the dial does nothing now, trigger jams]
remote does not work:
  part: devices
  kind: fault
  heading: reliability
  wordings: [the remote doesn't work, have to point it exactly at the sensor, remote only responds up close, new batteries
      and the clicker is still dead, remote control no function, key fob works half the time, handset keeps unpairing, have
      to get up because the remote is ignored]
poor photo quality:
  part: devices
  kind: complaint
  heading: camera
  wordings: [camera quality is poor, photos come out grainy, video is blurry, can't make out faces at night, camera is not
      clear, pictures look like oil paintings, useless in low light, footage too fuzzy to read a plate]
will not focus:
  part: devices
  kind: fault
  heading: camera
  wordings: [it won't focus, autofocus keeps hunting, focuses on the background, can't lock on close objects, focus is not
      coming, lens goes in and out of focus, misses focus on half my shots, edges never come into focus]
false motion alerts:
  part: devices
  kind: fault
  heading: accuracy
  wordings: [too many false alerts, every leaf sets it off, says person when it's a shadow, alarm goes off for no reason,
    giving alert but nobody there, triggered by passing headlights, fifty clips of nothing, sensor trips constantly]
misses motion events:
  part: devices
  kind: fault
  heading: accuracy
  wordings: [doesn't detect motion, missed the courier completely, starts recording after they've left, walked right past
      and nothing, sensor not catching people, no clip when it mattered, only captures the back of someone's head, fails
      to trigger]
inaccurate readings:
  part: devices
  kind: fault
  heading: accuracy
  wordings: [readings are inaccurate, counts steps while i sit, different number every time, heart rate is way off, showing
      wrong measurement, five degrees out, doesn't match my doctor's device, says i was asleep when i was reading]
paper jams:
  part: devices
  kind: fault
  heading: printing
  wordings: [paper jams constantly, pulls several sheets at once, says jam when there's none, won't feed the paper, paper
      is stucking inside, chews up every other page, tray doesn't pick up sheets, pages go in crooked and get stuck]
poor print quality:
  part: devices
  kind: fault
  heading: printing
  wordings: [prints are streaky, faded text with new ink, lines through every page, colours print wrong, printing is not
      clear, smudges everywhere, blank pages come out, photos have banding]
costly refills:
  part: devices
  kind: complaint
  heading: price
  wordings: [ink costs more than the printer, replacement filters are expensive, cartridges run out in no time, the pods
      cost a fortune, refill is very costly, locked to their overpriced supplies, running costs add up, new brush heads
      are half the price of the unit]
difficult to set up:
  part: devices
  kind: complaint
  heading: setup
  wordings: [setup was a nightmare, took three hours to install, hard to configure, needed my son to get it going, installation
      is very complicate, anything but plug and play, mounting it was a struggle, reset it four times to finish setup]
unclear manual:
  part: devices
  kind: complaint
  heading: instructions
  wordings: [the instructions are useless, no manual in the box, badly translated guide, tiny pictures and no words, manual
      is not understandable, had to find a video to learn it, booklet is for another model, error codes aren't explained
      anywhere]
confusing controls:
  part: devices
  kind: complaint
  heading: ease of use
  wordings: [the controls are confusing, one button does six things, menus make no sense, can't tell what the icons mean,
    difficult for operate, need the manual to set the clock, too complicated to program, simple functions hidden in submenus]
poor companion app:
  part: devices
  kind: complaint
  heading: software
  wordings: [the app for it is terrible, 'good hardware, awful software', companion app keeps crashing, the phone app barely
      controls it, its application not working good, clunky desktop utility, let down by the app, driver software is full
      of bugs]
preinstalled bloatware:
  part: devices
  kind: complaint
  heading: software
  wordings: [full of bloatware, apps i can't uninstall, comes loaded with junk programs, spent an hour removing trials,
    many unwanted apps already inside, installs games on its own, preloaded rubbish everywhere, sponsored apps out of the
      box]
firmware update broke it:
  part: devices
  kind: fault
  heading: updates
  wordings: [the firmware update bricked it, fine until it updated, problems began with the new firmware, lost functions
      after the system upgrade, after software update device have problem, no way to roll back the bad firmware, update
      left it stuck on the logo, hasn't been right since the patch]
software support ended:
  part: devices
  kind: complaint
  heading: updates
  wordings: [no more updates, they dropped support after two years, stuck on an old system version, servers shut down so
      it's a brick, company not giving update, abandoned by the maker, apps no longer run on it, no security patches]
features need a subscription:
  part: devices
  kind: complaint
  heading: price
  wordings: [useless without a subscription, have to pay monthly to see recordings, features locked behind a plan, bought
      the device and now rent its functions, need membership for everything, box never mentioned a monthly fee, my own sleep
      data costs extra, remote start needs a paid plan]
incompatible with my equipment:
  part: devices
  kind: complaint
  heading: compatibility
  wordings: [not compatible with my laptop, doesn't work with my console, no drivers for my system, won't fit my model despite
      the listing, not supporting my phone, computer doesn't recognise it, only works with their own accessories, my hub
      can't use it]
flimsy build:
  part: devices
  kind: complaint
  heading: quality
  wordings: [feels cheap and plasticky, flimsy construction, creaks when you hold it, feels like a toy, body is very weak
      plastic, the casing flexes, thin bendy parts, not solidly made]
hinge or handle breaks:
  part: devices
  kind: fault
  heading: durability
  wordings: [the hinge broke, handle snapped off, headband cracked in two, plastic latch gave way, holder part is broken
      in normal use, lid clip sheared off, the door catch snapped, folding joint came apart]
cable frays:
  part: devices
  kind: fault
  heading: durability
  wordings: [the cable frayed, wire exposed near the plug, cord split at the connector, insulation peeling off, wire is
      cut from the joint, lead only works when bent, held together with electrical tape, connector pulled off the cord]
strap breaks:
  part: devices
  kind: fault
  heading: durability
  wordings: [the band broke, strap tore after a month, clasp keeps popping open, watch fell off when the pin gave, belt
      of watch is cut, wristband cracked, strap detaches by itself, the keeper loop snapped]
leaks:
  part: devices
  kind: fault
  heading: reliability
  wordings: [it leaks, puddle underneath after each use, water drips from the bottom, the seal doesn't hold, water is coming
      out from side, oil spots on the driveway, tank seeps all over the counter, dribbles from the base]
not water resistant:
  part: devices
  kind: fault
  heading: durability
  wordings: [not waterproof as claimed, died after light rain, moisture under the screen, sweat killed them, water go inside
      and it stop, one swim and it was finished, lens fogs up inside, didn't survive a splash]
weak motor power:
  part: devices
  kind: complaint
  heading: performance
  wordings: [not enough power, motor bogs down, can't crush ice, stalls on anything hard, power is very weak, no torque,
    struggles up hills, fan barely moves any air]
cleans poorly:
  part: devices
  kind: complaint
  heading: effectiveness
  wordings: [doesn't clean well, weak suction, dishes come out dirty, just pushes crumbs around, not picking the dust, clothes
      still stained after a cycle, leaves pet hair behind, have to go over the same spot five times]
does not heat properly:
  part: devices
  kind: fault
  heading: effectiveness
  wordings: [doesn't get hot enough, coffee comes out lukewarm, heating element quit, 'burnt on one side, raw on the other',
    not heating good, takes ages to warm up, dryer leaves everything cold and damp, heater blows cool air]
does not cool:
  part: devices
  kind: fault
  heading: effectiveness
  wordings: [doesn't get cold, fridge is warm inside, blows warm air, ice cream melts in the freezer, cooling is not happening,
    room never drops a degree, air conditioning quit, milk spoils because it can't hold temperature]
hard to clean:
  part: devices
  kind: complaint
  heading: ease of use
  wordings: [hard to clean, food gets trapped in crevices, too many parts to wash, not dishwasher safe, cleaning it is big
      headache, can't reach inside the tank, washing up takes longer than using it, emptying the bin is a mess]
clogs easily:
  part: devices
  kind: fault
  heading: reliability
  wordings: [clogs all the time, hair wraps around the brush, nozzle gets blocked, have to unclog it every use, pipe is
      blocking again and again, the chute plugs up, grounds jam the grinder, filter chokes within minutes]
robot gets stuck:
  part: devices
  kind: fault
  heading: navigation
  wordings: [the robot keeps getting stuck, can't find its dock, goes round in circles, loses its map, robot is confuse
      and not go home, have to rescue it from under the sofa, misses whole rooms, beaches itself on the rug]
heavy and bulky:
  part: devices
  kind: complaint
  heading: weight
  wordings: [too heavy, bulkier than expected, my arm tires holding it, takes up the whole counter, weight is too much,
    like carrying a brick, not really portable, a chore to lug upstairs]
uncomfortable to wear:
  part: devices
  kind: complaint
  heading: comfort
  wordings: [uncomfortable after an hour, clamps my head, earbuds won't stay in, digs into my wrist, not comfort for long
      wearing, tips are too big for my ears, ear pads press too hard, have to keep adjusting them]
engine or gearbox trouble:
  part: devices
  kind: fault
  heading: reliability
  wordings: [engine keeps stalling, transmission slips, jerks between gears, check engine light is always on, starting problem
      in morning, takes twenty pulls to fire up, rough idle and misfires, gearbox failed at low mileage]
high fuel or energy use:
  part: devices
  kind: complaint
  heading: efficiency
  wordings: [terrible fuel economy, guzzles petrol, my electric bill jumped, nowhere near the rated mpg, mileage is very
      less, uses a lot of power, filling up twice a week, not energy efficient]
add more ports:
  part: devices
  kind: request
  heading: connectivity
  wordings: [needs more ports, wish it had a headphone jack, only one usb socket, another hdmi input would help, please
      give card slot, have to carry a dongle for everything, no ethernet connection, would like usb-c on the next one]
provide longer cord:
  part: devices
  kind: request
  heading: design
  wordings: [wish the cord were longer, power cable is too short, needs an extension lead, barely reaches the outlet, wire
      length should be more, two more feet of cable please, have to swap sockets in every room, stubby lead]
include charger and accessories:
  part: devices
  kind: request
  heading: accessories
  wordings: [should come with a charger, no power adapter in the box, wish a case was included, cable sold separately, please
      give adaptor with it, had to buy the mount myself, batteries not included, at this price throw in the plug]
allow muting beeps and lights:
  part: devices
  kind: request
  heading: features
  wordings: [wish i could turn off the beep, no way to dim the led, needs a silent mode, blue light keeps the bedroom lit,
    please give option for stop the sound, had to tape over the indicator, let me disable voice prompts, the chime can't
      be muted]
add timer or auto-off:
  part: devices
  kind: request
  heading: features
  wordings: [wish it had a timer, needs auto shut off, no way to schedule it, stays on until you remember, please add automatic
      off function, a delay start would be nice, sleep timer is missing, would like it to switch off when done]
offer larger capacity:
  part: devices
  kind: request
  heading: size
  wordings: [wish the tank were bigger, needs more storage, basket only holds enough for one, have to refill it constantly,
    capacity should be more, memory was full in a week, please make a larger bin, a family size model would be great]
make parts replaceable:
  part: devices
  kind: request
  heading: repair
  wordings: [wish the battery was replaceable, please sell spare parts, can't be repaired, everything is glued shut, spares
      should be available in market, have to bin it over one small piece, let us upgrade the memory, no replacement jug
      to be found]
rude staff:
  part: dining
  kind: complaint
  heading: service
  wordings: [the staff were rude to us, waitress rolled her eyes when I asked a question, such an attitude at the counter,
    he snapped at my mother and walked off, 'personnel is not polite, speak very rough', 'condescending, unfriendly employees',
    we were made to feel like a nuisance, 'no hello, no smile, no thank you']
long wait for food:
  part: dining
  kind: complaint
  heading: waiting time
  wordings: [we waited an hour for our food, kitchen was painfully slow, forty minutes for two sandwiches, people seated
      after us had finished before ours came, the dishes take too much time to arrive, mains took forever, lunch break was
      over and still nothing on the table, ages between courses]
ignored by staff:
  part: dining
  kind: complaint
  heading: service
  wordings: [nobody came to take our order, our server disappeared for the rest of the night, had to wave to get anyone's
      attention, never checked on us once, we sit there and no waiter look at us, inattentive staff chatting among themselves,
    glasses sat empty the whole meal, stood at the counter like I was invisible]
food served cold:
  part: dining
  kind: complaint
  heading: food
  wordings: [the food was cold, lukewarm soup, 'fries had obviously been sitting, no heat left', pizza arrived stone cold,
    my plate was not hot when it come, had to microwave everything myself, barely room temperature, the butter wouldn't
      even melt on the pancakes]
bland food:
  part: dining
  kind: complaint
  heading: food
  wordings: [the food was bland, no seasoning whatsoever, tasted of nothing, had to empty the salt shaker over it, the curry
      is without any taste, flavorless broth, like eating cardboard, has the chef heard of herbs or spices]
overpriced:
  part: dining
  kind: complaint
  heading: price
  wordings: [way too expensive for what you get, not worth the money, eighteen dollars for a plain salad, half the price
      down the street, the price is very high for this level, daylight robbery, poor value, paid a fortune for something
      ordinary]
small portions:
  part: dining
  kind: complaint
  heading: portions
  wordings: [the portions are tiny, left hungry, three ravioli on a huge plate, we stopped for burgers on the way home,
    quantity is very less, main was the size of a starter, skimpy servings, gone in two bites]
wrong order:
  part: dining
  kind: complaint
  heading: order accuracy
  wordings: [they got my order wrong, asked for chicken and got beef, received somebody else's bag, not what I ordered,
    they bring me a different dish, mixed up our meals twice, wrong item sent, 'ordered a latte, was handed a tea']
items missing from order:
  part: dining
  kind: complaint
  heading: order accuracy
  wordings: [part of my order was missing, forgot the fries again, 'paid for four, three in the bag', our appetizer never
      showed, the drink was not inside the delivery, 'no sauces, no sides', order came incomplete, got home to find one
      meal short]
special requests ignored:
  part: dining
  kind: complaint
  heading: order accuracy
  wordings: [I asked for no onions and it was full of them, they never read the notes, dressing on the side came poured
      all over, special instructions ignored, I say without cheese but they put cheese, none of my changes were made, why
      have a comments box if nobody looks, our one simple request was disregarded]
overcooked food:
  part: dining
  kind: complaint
  heading: food
  wordings: [my steak was overcooked, 'ordered medium rare, got well done', pasta boiled to mush, rubbery shrimp left on
      the heat too long, the fish is cooked too much, vegetables cooked to death, yolks were solid on the poached eggs,
    way overdone]
undercooked food:
  part: dining
  kind: complaint
  heading: food
  wordings: [the chicken was raw in the middle, undercooked, dough still wet and gummy inside, rice was hard and crunchy,
    'meat was not cooked enough, blood come out', still frozen in the centre, potatoes needed ten more minutes, cut into
      the pork and it was pink and translucent]
burnt food:
  part: dining
  kind: complaint
  heading: food
  wordings: [the pizza was burnt, black on the bottom, tasted like charcoal, had to scrape the toast, the bread came all
      burned, scorched edges, charred to a crisp, they hid the blackened side face down]
too salty:
  part: dining
  kind: complaint
  heading: food
  wordings: [the food was far too salty, like drinking seawater, all I could taste was salt, thirsty all night after that
      soup, too much salt inside, oversalted fries, someone dropped the shaker in the sauce, salt bomb]
greasy food:
  part: dining
  kind: complaint
  heading: food
  wordings: [everything was greasy, swimming in oil, the bag went see-through, blotted it with five napkins, too much oily
      for me, dripping with fat, puddle of grease on the plate, batter soaked in fryer oil]
stale food:
  part: dining
  kind: complaint
  heading: food
  wordings: [the bread was stale, not fresh at all, clearly yesterday's pastries, wilted brown lettuce, the cake taste old,
    been sitting in the display for days, rolls hard as rocks, tired leftovers from the weekend]
spoiled food:
  part: dining
  kind: complaint
  heading: food
  wordings: [the fish smelled off, mould on the bun, milk had turned sour, rotten tomato in my salad, the meat was gone
      bad with strong smell, two weeks past its date, slimy rancid ham, the cream was curdled and fermented]
dry food:
  part: dining
  kind: complaint
  heading: food
  wordings: [the chicken was dry, needed water to swallow it, no moisture left in the cake, brisket like sawdust, 'meat
      is not juicy, very dry', dried out under the heat lamp, crumbly parched muffin, dry as a bone]
tough meat:
  part: dining
  kind: complaint
  heading: food
  wordings: [the meat was tough, like chewing shoe leather, mostly gristle, knife wouldn't go through the steak, beef is
      very hard to bite, chewy lamb, my jaw ached, 'all sinew, had to spit it out']
soggy food:
  part: dining
  kind: complaint
  heading: food
  wordings: [the fries were soggy, nothing crispy about it, bun fell apart into wet mush, limp floppy crust, the fried chicken
      was wet and soft, steamed itself in the box, soggy bottom, batter had no crunch left]
too sweet:
  part: dining
  kind: complaint
  heading: food
  wordings: [much too sweet, pure sugar, made my teeth hurt, sauce tasted like candy, they put too many syrup, sickly and
      cloying, could only taste the sweetener, sugar overload, way too sweet, all i taste is sugar, sickly, like drinking
      syrup, sugar is too much, cloying, had to dilute the sweetness, overloaded with sweetener]
too spicy:
  part: dining
  kind: complaint
  heading: food
  wordings: [too spicy to eat, asked for mild and my mouth was on fire, all heat and nothing else, eyes watering after a
      bite, so much chili I cannot finish, blew my head off, 'far too hot for the kids, full of pepper', no warning about
      the spice level]
not freshly made:
  part: dining
  kind: complaint
  heading: food
  wordings: [tasted like a microwave meal, straight from the freezer bag, sauce out of a jar, you could hear the microwave
      ping, 'it is not homemade, it is industrial', reheated premade stuff, instant mash and canned vegetables, supermarket
      dessert put on a plate]
not authentic:
  part: dining
  kind: complaint
  heading: food
  wordings: [not authentic at all, no Italian would recognise this, westernised version of the real thing, 'carbonara with
      cream, really', in my country we never cook it like this, nothing like the traditional dish, dumbed down for tourists,
    this is not real ramen]
skimpy fillings and toppings:
  part: dining
  kind: complaint
  heading: portions
  wordings: [hardly any meat in it, 'all bread, no filling', counted four slices of pepperoni, had to hunt for the prawns,
    only rice and very few chicken, stingy with the toppings, barely a sprinkle of cheese, burrito was mostly lettuce]
limited menu:
  part: dining
  kind: complaint
  heading: selection
  wordings: [the menu is very limited, not much to choose from, only four mains, same few dishes every time, there is few
      variety, tiny selection, two beers on tap and that's it, struggled to find anything on such a short list]
menu items unavailable:
  part: dining
  kind: complaint
  heading: selection
  wordings: [they were out of half the menu, sold out by noon, first three things I asked for were off, a wing place with
      no wings, everything we ask is finished, ran out of the special, told after ordering they didn't have it, ice cream
      is never available]
add vegetarian and vegan options:
  part: dining
  kind: request
  heading: selection
  wordings: [please add more vegetarian options, nothing for vegans, my only meat-free choice was a side salad, would love
      a plant-based main, need some dish without meat, wish they had oat milk, veggie choices please, 'even the soups all
      have bacon, give us herbivores something']
offer gluten-free options:
  part: dining
  kind: request
  heading: selection
  wordings: [wish they had gluten-free options, nothing for coeliacs, a gf crust would be great, please stock wheat-free
      bread, I need menu without gluten, no gluten free desserts, my celiac son could only watch us eat, would come weekly
      if they did gf pasta]
watered-down drinks:
  part: dining
  kind: complaint
  heading: drinks
  wordings: [the drinks were watered down, no alcohol in the cocktails, glass was all ice, three margaritas and felt nothing,
    mojito is only water and juice, weak pours, couldn't taste any rum, diluted soda with hardly any syrup]
bitter coffee:
  part: dining
  kind: complaint
  heading: drinks
  wordings: [the coffee was bitter, burnt espresso, tasted like an ashtray, pot had been stewing since dawn, coffee has
      very burned taste, harsh over-extracted shot, three sugars couldn't hide the bitterness, acrid americano]
weak coffee:
  part: dining
  kind: complaint
  heading: drinks
  wordings: [the coffee was weak, brown water, latte was just hot milk, did they forget the espresso, 'coffee is too light,
      no strong', watery cappuccino, could see the bottom of the mug through it, 'like dishwater, no coffee flavour']
cold drinks served warm:
  part: dining
  kind: complaint
  heading: drinks
  wordings: [the beer was warm, white wine not chilled, room temperature cola and no ice, bottles never saw a fridge, juice
      was not cold, tepid pint, prosecco like bathwater, iced tea came lukewarm]
flat drinks:
  part: dining
  kind: complaint
  heading: drinks
  wordings: [the beer was flat, no fizz, soda had zero bubbles, pint with no head or life, the cola is without gas, champagne
      must have been opened yesterday, no carbonation from the fountain, tonic had gone flat]
dirty tables:
  part: dining
  kind: complaint
  heading: cleanliness
  wordings: [the tables were dirty, sticky tabletop, last people's plates still there, had to wipe it down ourselves, nobody
      clean the table before we sit, crumbs all over the booth, trays piled on every table, ketchup smears where we were
      seated]
dirty dishes and cutlery:
  part: dining
  kind: complaint
  heading: cleanliness
  wordings: [the cutlery was dirty, lipstick on my glass, dried egg on the fork, plates had old food stuck to them, the
      cup was not washed good, smudged greasy glasses, asked for a clean knife twice, crusty spoon]
dirty toilets:
  part: dining
  kind: complaint
  heading: cleanliness
  wordings: [the restroom was filthy, toilets stank, pee on the floor and overflowing bins, ladies hadn't been cleaned all
      day, wc is very dirty, disgusting loos, took one look at the stalls and held it, grimy washroom]
unhygienic food handling:
  part: dining
  kind: complaint
  heading: cleanliness
  wordings: [handled money then food without washing hands, 'no gloves, no hairnets', cook sneezed over the counter, dropped
      it and put it back on the plate, he touch the bread with dirty hands, same board for raw chicken and salad, saw the
      chef lick the spoon and reuse it, poor kitchen hygiene]
too loud inside:
  part: dining
  kind: complaint
  heading: noise
  wordings: [too loud to have a conversation, music was blasting, had to shout across the table, left with ringing ears,
    so much noise we cannot talk, deafening dining room, terrible acoustics, couldn't hear the waiter]
cramped seating:
  part: dining
  kind: complaint
  heading: atmosphere
  wordings: [the tables are too close together, elbow to elbow with strangers, chair kept getting bumped, squeezed six onto
      a table for four, very tight space for sit, packed in like sardines, no room to move between tables, practically in
      my neighbour's lap]
long wait for a table:
  part: dining
  kind: complaint
  heading: waiting time
  wordings: [waited over an hour to be seated, 'told fifteen minutes, it was fifty', stood in the doorway forever, booked
      for seven and sat down at eight, long time to get the table, huge waitlist, buzzer took ninety minutes to go off,
    kept at the bar waiting while tables sat empty]
reservation not honoured:
  part: dining
  kind: complaint
  heading: booking
  wordings: [they lost our reservation, no record of our booking, gave our table away, had the confirmation and they still
      turned us away, we reserve but they say name is not in list, overbooked, 'booked a month ahead, nothing held for us',
    arrived to be told we weren't in the system]
rushed to leave:
  part: dining
  kind: complaint
  heading: service
  wordings: [we felt rushed, bill dropped before we finished, took my plate mid-bite, stacking chairs around us, they push
      us to go out fast, hurried out the door, kept telling us they needed the table back, hovering until we left]
slow to bring the bill:
  part: dining
  kind: complaint
  heading: waiting time
  wordings: [took forever to get the bill, asked for the check three times, half an hour just to pay, sat with my card out
      for ages, we wait long for make the payment, nearly walked out without paying, check never came, settling up took
      longer than eating]
dishes not served together:
  part: dining
  kind: complaint
  heading: service
  wordings: [our meals came at different times, I'd finished before my wife got hers, starters and mains all at once, sides
      turned up after the steak was gone, one person eat and others only watch, food came out in dribs and drabs, appetizer
      arrived after the entree, timing of the plates was all over the place]
understaffed:
  part: dining
  kind: complaint
  heading: service
  wordings: [clearly understaffed, one server for the whole place, poor girl was cooking and running the till, they need
      to hire more people, not enough workers for so many client, short staffed, skeleton crew on a Saturday, a single bartender
      run off his feet]
forced tipping:
  part: dining
  kind: complaint
  heading: billing
  wordings: [gratuity was added without asking, pressured to tip, waiter chased us about the tip, screen starts at 25 percent
      for counter service, they oblige us to leave tips, automatic service charge for two people, told my tip wasn't enough,
    guilt trip over gratuity]
food spilled in transit:
  part: dining
  kind: complaint
  heading: delivery
  wordings: [the soup leaked all over the bag, pizza slid to one side, 'lid came off, curry everywhere', drink arrived half
      empty and dripping, the box was open and sauce go out, tipped upside down by the courier, tacos were a smashed pile,
    'containers not sealed, total mess']
quality has declined:
  part: dining
  kind: complaint
  heading: quality
  wordings: [it's gone downhill, not what it used to be, hasn't been the same since the new owners, 'was our favourite for
      years, no longer', before was much better, standards have slipped, they changed the recipe and ruined it, a shadow
      of its former self]
inconsistent between visits:
  part: dining
  kind: complaint
  heading: quality
  wordings: [hit or miss, never the same twice, 'great one day, awful the next', depends who's in the kitchen, sometimes
      good sometimes no, no consistency, every visit is a gamble, same order comes out different each time]
closed during posted hours:
  part: dining
  kind: complaint
  heading: opening hours
  wordings: [closed when the sign said open, doors locked an hour early, drove over and the lights were off, hours online
      are wrong, internet say open but it was close, kitchen shut well before closing, opened late again, 'turned away at
      8:30 though they close at ten']
open longer hours:
  part: dining
  kind: request
  heading: opening hours
  wordings: [wish they stayed open later, please open on Sundays, shuts before I finish work, an earlier opening would help,
    should be open more time in evening, longer hours please, closing at three is too early, would love weekend hours]
dim lighting:
  part: dining
  kind: complaint
  heading: atmosphere
  wordings: [too dark to read the menu, needed our phone torches, couldn't see what I was eating, like dining in a cave,
    the light is very low inside, gloomy room, one candle was all the light we had, poorly lit]
uncomfortable seats:
  part: dining
  kind: complaint
  heading: comfort
  wordings: [the chairs are uncomfortable, hard wooden benches, back ached by dessert, stools with no support, the seat
      is too hard for sitting long, sagging booths, no padding at all, numb backside after twenty minutes]
hard to park:
  part: dining
  kind: complaint
  heading: parking
  wordings: [parking is a nightmare, nowhere to park, circled the block for twenty minutes, lot is always full, no place
      for the car, only five spaces, had to leave the car streets away, no parking nearby]
accept card payments:
  part: dining
  kind: request
  heading: billing
  wordings: [please start taking cards, cash only, had to go find an ATM, wish I could tap to pay, they should accept credit
      card, get a card reader, no contactless in this day and age, would be nice to pay by phone rather than notes]
add more seating:
  part: dining
  kind: request
  heading: facilities
  wordings: [needs more seating, nowhere to sit, a few more tables would help, had to drink standing up, please put more
      chairs, wish there were tables outside, only three stools in the whole cafe, could use a bigger seating area]
cater for children:
  part: dining
  kind: request
  heading: facilities
  wordings: [wish they had a kids menu, no high chairs, please add a changing table, a play corner would be lovely, need
      something for small childrens, child portions would help, nothing for the little ones to do, could be more family
      friendly]
buffet not refilled:
  part: dining
  kind: complaint
  heading: food
  wordings: [the buffet trays were empty, nothing got topped up, only scraps left by nine, waited for them to bring out
      more eggs, food finish and nobody refill, picked-over salad bar, bare serving dishes, all you can eat if there were
      any put out]
staff lack knowledge:
  part: dining
  kind: complaint
  heading: service
  wordings: [the server knew nothing about the menu, couldn't answer a basic question, untrained staff, had to go and ask
      about everything, the worker don't know what they sell, clueless, I had to explain their own product to them, every
      answer was I'm not sure]
no visible results:
  part: goods
  kind: complaint
  heading: effectiveness
  wordings: [saw no difference, used the whole bottle and nothing changed, doesn't do what it claims, might as well be water,
    no any result after one month, zero effect, fleas are still there, my skin looks exactly the same]
too little for the price:
  part: goods
  kind: complaint
  heading: price
  wordings: [tiny amount for the money, bag is half air, basically a sample size, jar was gone in a week, quantity is very
      less, 'pack got smaller, price didn''t', only a few pieces inside, 'big box, hardly any product']
smaller than expected:
  part: goods
  kind: complaint
  heading: size
  wordings: [much smaller than i expected, looks bigger in the photos, it's tiny, doll house sized, size is small than picture,
    'check the measurements, it''s miniature', my cat can't fit in it, thought it would be twice as big]
formula changed:
  part: goods
  kind: complaint
  heading: quality
  wordings: [they changed the formula, new recipe is worse, not the same as it used to be, bring back the original, before
      it was good now different, reformulated and ruined, bought it for years and this isn't it, ingredients were swapped]
seems counterfeit:
  part: goods
  kind: complaint
  heading: authenticity
  wordings: [i think it's fake, not the genuine product, label differs from the one in shops, obvious knockoff, this is
      duplicate not original, serial code doesn't verify, pirated copy, logo is misspelled]
unpleasant smell:
  part: goods
  kind: complaint
  heading: scent
  wordings: [smells awful, scent is overpowering, strong chemical odour, stank up the room, smell is very bad, had to air
      it out for days, far too much perfume, couldn't stand the fumes]
scent fades quickly:
  part: goods
  kind: complaint
  heading: scent
  wordings: [scent doesn't last, gone in an hour, can barely smell it, no staying power in this fragrance, perfume is not
      long lasting, have to respray all day, candle has no throw, faint after ten minutes]
makeup wears off:
  part: goods
  kind: complaint
  heading: effectiveness
  wordings: [wears off in an hour, smudges under my eyes, transfers onto everything, melted off by lunch, not stay on face
      long time, gone after one sip, creases and runs, so much for all day wear]
greasy sticky residue:
  part: goods
  kind: complaint
  heading: texture
  wordings: [leaves a greasy film, feels sticky, never absorbs, made my hair oily, very oily on face, tacky for hours, sits
      on top of the skin, had to wash the residue off]
applies patchy or clumpy:
  part: goods
  kind: complaint
  heading: texture
  wordings: [goes on patchy, clumps on my lashes, looks cakey, streaky even with three coats, not spreading equal, won't
      blend, balls up under makeup, uneven coverage]
dries skin or hair:
  part: goods
  kind: complaint
  heading: effectiveness
  wordings: [dried out my skin, hair feels like straw, very drying, lips felt parched, face become dry and tight, strips
      all the moisture, left me flaky, made my ends brittle and frizzy]
shade not as shown:
  part: goods
  kind: complaint
  heading: accuracy
  wordings: [colour isn't as shown, shade is way too orange, darker than the swatch, doesn't match the box, colour came
      different than photo, the grey is actually blue, wood tone is nothing like the listing, looks another shade in person]
dispenser does not work:
  part: goods
  kind: fault
  heading: packaging
  wordings: [the pump doesn't work, spray nozzle clogged, can't get the product out, dispenser broke on day two, pump is
      not pressing, dribbles instead of misting, twist up mechanism is stuck, had to cut the tube open]
container does not seal:
  part: goods
  kind: fault
  heading: packaging
  wordings: [the lid doesn't close properly, cap leaks in my bag, resealable strip won't reseal, seeps around the top, cover
      is not tight, dried up because it won't shut, spills if tipped, have to use a clip to keep it closed]
hard to assemble:
  part: goods
  kind: complaint
  heading: setup
  wordings: [hard to put together, assembly took five hours, instructions make no sense, needs two people and a lot of patience,
    fixing it is very difficult, had to take it apart and start over, unlabelled parts and vague diagrams, a nightmare to
      build]
parts do not line up:
  part: goods
  kind: fault
  heading: quality
  wordings: [holes don't line up, had to drill my own holes, pieces don't fit together, doors hang crooked, screw is not
      matching the hole, panels cut to the wrong length, drawers won't sit flush, gaps at every joint]
pieces missing:
  part: goods
  kind: fault
  heading: quality
  wordings: [pieces were missing, no screws in the box, one leg short, puzzle lacks a piece, some parts not inside, hardware
      bag wasn't included, incomplete set, game came without the dice]
wobbly and unstable:
  part: goods
  kind: complaint
  heading: quality
  wordings: [it wobbles, not sturdy, sways when touched, rocks on a flat floor, table is shaking, rickety even fully tightened,
    tips over easily, wouldn't trust it with any weight]
breaks easily:
  part: goods
  kind: fault
  heading: durability
  wordings: [broke the first day, snapped with normal use, fell apart in a week, flimsy plastic cracked, it is broken very
      fast, didn't survive one afternoon of play, leg gave way, the wheel came off straight away]
finish chips or scratches:
  part: goods
  kind: fault
  heading: durability
  wordings: [paint chips off, scratches if you look at it, veneer is peeling, coating flakes away, colour is removing from
      surface, a glass left a permanent mark, scuffed within days, finish wore through]
sags or goes flat:
  part: goods
  kind: fault
  heading: durability
  wordings: [sagging after a few months, cushions went flat, dip in the middle, stuffing bunched up, foam is pressed down
      already, i roll into a crater, flat as a pancake, shelves bow]
too firm:
  part: goods
  kind: complaint
  heading: comfort
  wordings: [too firm, hard as a rock, like sleeping on the floor, seat has no give, mattress is very hard, barely any padding,
    never softened up, can feel the frame when i sit]
too soft:
  part: goods
  kind: complaint
  heading: comfort
  wordings: [too soft, i sink right in, no support at all, not firm as described, 'very much soft, body goes down', like
      lying on a marshmallow, head drops straight through the pillow, squishy and hard to get out of]
squeaks and creaks:
  part: goods
  kind: fault
  heading: noise
  wordings: [it squeaks, creaks whenever i move, frame groans at night, noisy every time i lean back, bed is making sound,
    can't roll over quietly, joints click and creak, oiled it and it still squeals]
rusts:
  part: goods
  kind: fault
  heading: durability
  wordings: [started rusting, rust spots after one wash, corroded in a season, not really stainless, rust is coming on metal,
    orange stains at the joints, screws turned brown, metal tarnished within weeks]
adhesive does not hold:
  part: goods
  kind: fault
  heading: effectiveness
  wordings: [doesn't stick, fell off the wall overnight, glue is too weak, edges keep lifting, not sticking proper, suction
      cups let go, had to add my own tape, peeled away within an hour]
child lost interest:
  part: goods
  kind: complaint
  heading: engagement
  wordings: [my kid was bored in five minutes, played with it once, doesn't hold their attention, sits in the toy box, my
      son not interested to play, preferred the box, novelty wore off fast, not much for a child to do with it]
wrong for stated age:
  part: goods
  kind: complaint
  heading: content
  wordings: [not right for the age on the box, too hard for a four year old, too babyish for my eight year old, age rating
      is off, not suitable for small kids like written, little hands can't work it, themes too mature for children, an adult
      has to do it all]
pet refuses it:
  part: goods
  kind: complaint
  heading: pets
  wordings: [my cat won't touch it, dog sniffed it and walked away, bowl stays full, completely ignored by my pets, my dog
      is not eating this, she spits it out, he sleeps next to the bed instead, none of my three cats will use it]
chewed apart quickly:
  part: goods
  kind: fault
  heading: durability
  wordings: [my dog destroyed it in minutes, not for heavy chewers, stuffing everywhere within an hour, so much for indestructible,
    puppy bite and it finish, squeaker was out the first night, shredded the same day, chewed straight through]
tastes bad:
  part: goods
  kind: complaint
  heading: taste
  wordings: [tastes awful, weird aftertaste, bitter chemical flavour, had to spit it out, taste is not good, tastes artificial,
    couldn't finish one, like eating soap]
bland flavour:
  part: goods
  kind: complaint
  heading: taste
  wordings: [no flavour, very bland, tastes like cardboard, weak and watery, 'taste is nothing, so plain', needs seasoning,
    can't detect the vanilla at all, not spicy in the least]
stale or expired:
  part: goods
  kind: complaint
  heading: freshness
  wordings: [tasted stale, already past its date, mould inside the pack, rancid when opened, product is old and expiry near,
    no crunch left, clearly sat on a shelf for years, expires next week]
unpleasant food texture:
  part: goods
  kind: complaint
  heading: texture
  wordings: [the texture is off, dry and chalky, gritty, tough and rubbery, very hard for chew, turns to mush, lumps that
      never dissolve, slimy in the mouth]
slow and boring story:
  part: goods
  kind: complaint
  heading: content
  wordings: [the story drags, nothing happens for 200 pages, fell asleep halfway, painfully slow pacing, movie is too long
      and boring, couldn't get into it, so much filler, gave up after five chapters]
predictable plot:
  part: goods
  kind: complaint
  heading: content
  wordings: [so predictable, guessed the twist early, full of cliches, seen this story a hundred times, story is same like
      others, no surprises, formulaic, knew the killer by chapter two]
flat characters:
  part: goods
  kind: complaint
  heading: content
  wordings: [characters are one dimensional, didn't care about anyone, unlikeable lead, no character development, the heroine
      is without personality, cardboard cutouts, no chemistry between them, couldn't tell the cast apart]
unsatisfying ending:
  part: goods
  kind: complaint
  heading: content
  wordings: [the ending was a letdown, rushed finish, it just stops, too many loose ends, end is not complete, cliffhanger
      to sell the sequel, last chapter ruined it, nothing gets resolved]
typos and poor editing:
  part: goods
  kind: complaint
  heading: content
  wordings: [full of typos, needs an editor, grammar errors on every page, did anyone proofread this, many spelling mistake,
    names change between chapters, reads like a first draft, clumsy machine translation]
offer more varieties:
  part: goods
  kind: request
  heading: selection
  wordings: [wish there were more flavours, please make more shades, needs other colours, would love a mint version, bring
      more variety please, nothing for deeper skin tones, a mixed pack would be great, more scents to choose from please]
offer unscented version:
  part: goods
  kind: request
  heading: selection
  wordings: [please make a fragrance free one, wish it came unscented, would buy again without the perfume, why add fragrance,
    need version with no smell, an odourless option would be nice, leave out the scent, no unperfumed choice]
use less plastic packaging:
  part: goods
  kind: request
  heading: packaging
  wordings: [please use less plastic, wish the packaging was recyclable, offer refills, 'each one is wrapped separately,
      so wasteful', make eco friendly packing, switch to paper, a reusable jar would be better, cut down the wrapping]
offer larger packs:
  part: goods
  kind: request
  heading: selection
  wordings: [wish it came in a bigger bottle, please sell in bulk, needs a family size, only sold in small bags, make big
      pack also, would buy a litre of it, a value size would be great, tired of reordering little tubs]
book binding falls apart:
  part: goods
  kind: fault
  heading: quality
  wordings: [pages are falling out, the spine cracked on first read, cover came off, binding glue failed, pages is coming
      loose, book split in two, now a pile of loose sheets, poorly bound]
made people ill:
  part: harm
  kind: complaint
  heading: safety
  wordings: [I got food poisoning, throwing up all night after eating here, both of us had diarrhea within hours, spent
      the next day on the bathroom floor, after the dinner my stomach was very sick, ended up on a drip, half our party
      came down with cramps and fever, doctor confirmed salmonella, violently ill, everyone who had the oysters was unwell,
    my dog vomited after every bowl, stomach bug swept through the resort, nauseous each time I take it, lost three days
      of holiday to the toilet]
allergen not disclosed:
  part: harm
  kind: complaint
  heading: safety
  wordings: [told them about my nut allergy and it had nuts, had to use my epipen, throat started closing after one bite,
    labelled gluten free but it wasn't, I say I am allergic and they put shrimp anyway, undeclared sesame, my son went into
      anaphylaxis, 'server swore there was no dairy, there was', cross contamination, lips swelled up at the table, allergens
      missing from the label, they just picked the peanuts off and brought it back, got glutened, egg isn't in the ingredients
      list yet she reacted]
skin reaction:
  part: harm
  kind: complaint
  heading: safety
  wordings: [it gave me a rash, broke out in hives, red itchy patches where it touched, scalp blistered from the dye, my
      skin become red and burning, chemical burn, eyelids swollen the next morning, contact dermatitis, face stung and peeled
      for a week, welts under the strap, baby's skin was raw after one use, itching all over since I wore it, needed steroid
      cream afterwards, earlobes went sore and weepy]
caused an injury:
  part: harm
  kind: complaint
  heading: safety
  wordings: [I was injured, sliced my finger on the edge, needed stitches, slipped on the wet floor and broke my wrist,
    my child get hurt because of this, chair collapsed under me and I hit my head, left bruised and bleeding, ended up in
      the emergency room with a sprain, tripped on the loose step, lid flew off and scalded my arm, it snapped and struck
      me in the eye, still have the scar, nail tech cut me and drew blood, door crushed my daughter's fingers]
fire or overheating:
  part: harm
  kind: fault
  heading: safety
  wordings: [it caught fire, started smoking while plugged in, too hot to touch, the plug melted, it make burning smell
      and smoke come out, flames shot out the back, scorch mark on my counter, battery swelled and burst, fire hazard, nearly
      burned the house down, overheats within minutes, had to grab the extinguisher, exploded on the charger, casing was
      glowing and smouldering]
electric shock risk:
  part: harm
  kind: fault
  heading: safety
  wordings: [it gave me an electric shock, got zapped touching the case, exposed live wires, socket sparked when I plugged
      in, I feel current when I touch it, tingling from the metal parts, bare wiring next to the shower, trips the breaker
      every time, not earthed, jolt went right up my arm, outlet hanging out of the wall, cord split down to the copper,
    water dripping through the light fitting, could have been electrocuted]
bed bugs:
  part: harm
  kind: complaint
  heading: pests
  wordings: [there were bed bugs, woke up covered in bites, found them crawling in the mattress seam, rows of itchy bites
      down my legs, small insects in the bed bite us, bedbug infestation, brought them home in our luggage, blood specks
      and shells on the sheets, caught one on the pillow, eaten alive in bed, 'check behind the headboard, it''s moving',
    had to heat treat all our clothes, fleas in the bedding, little flat brown bugs under the covers]
cockroaches, rodents or insects:
  part: harm
  kind: complaint
  heading: pests
  wordings: [saw a cockroach, mouse ran across the floor, rats by the kitchen door, droppings in the drawers, there is many
      bugs in the bathroom, roach infested, ants all over the counter, flies crawling on the pastries, scratching in the
      walls at night, things scatter when you turn the light on, something chewed through our food bags, silverfish everywhere,
    vermin, the building has had mice for months]
foreign object in food:
  part: harm
  kind: complaint
  heading: safety
  wordings: [there was a hair in my food, bit into a piece of plastic, shard of glass in the drink, metal wire in the rice,
    I find a worm inside my salad, dead fly in the soup, cracked a tooth on a stone, part of a glove baked in, band-aid
      in the burrito, pulled a staple out of my mouth, maggots in the sealed packet, someone's fingernail in the sandwich,
    bits of scouring pad in the sauce, a screw at the bottom of the jar]
belongings stolen:
  part: harm
  kind: complaint
  heading: theft
  wordings: [money was stolen from our room, my jewellery went missing after housekeeping, car broken into in their lot,
    locker forced and wallet gone, somebody take my phone from the bag, we were robbed, suitcase opened and the camera removed,
    cash vanished from the safe, theft by staff, parcel slit open and emptied, valet helped himself to my sunglasses, pickpocketed
      inside the venue, movers walked off with my watch, driver kept the laptop I left and denied it]
sexual harassment:
  part: harm
  kind: complaint
  heading: harassment
  wordings: [I was sexually harassed, he touched me inappropriately, driver kept commenting on my body, groped and staff
      did nothing, the worker try to kiss me, creepy advances from the manager, trainer sent me explicit messages, kept
      asking if I was sleeping alone, lewd remarks, masseur's hands went where they shouldn't, used my booking number to
      text me for dates, leered at my teenage daughter, boss hinted at a promotion for favours, followed me to my room and
      propositioned me]
threats and bullying:
  part: harm
  kind: complaint
  heading: harassment
  wordings: [he threatened me, bouncer shoved me to the ground, screamed and swore in my face, owner said he knew where
      I live, the man want to hit us, verbally abused and intimidated, my child is bullied daily and the school ignores
      it, blocked the door so we couldn't leave, assaulted by security, supervisor humiliates people in front of everyone,
    menacing messages after my review, grabbed me by the arm, workplace bullying, I was scared he would get violent]
discrimination:
  part: harm
  kind: complaint
  heading: discrimination
  wordings: [we were discriminated against, racist staff, served every white customer before us, refused entry because of
      my headscarf, they treat us bad because we are foreigners, homophobic remarks, suddenly no rooms when they saw two
      men, turned away with my guide dog, racially profiled, mocked my accent, women are paid less and passed over, told
      I was too old for the role, used a slur, let go once I said I was pregnant]
gas leak or fumes:
  part: harm
  kind: fault
  heading: safety
  wordings: [there was a gas leak, smelled gas in the kitchen, carbon monoxide alarm went off, fumes made us dizzy, strong
      odor of gas and we have headache, toxic vapours, engineer condemned the boiler as leaking, exhaust coming into the
      cabin, chemical fumes burned my throat, hissing from the propane valve, had to evacuate because of the gas, couldn't
      breathe for the chlorine, rotten egg smell by the cooker, woke lightheaded with the heater on]
fire precautions missing:
  part: harm
  kind: complaint
  heading: safety
  wordings: [no smoke detector, fire exit was chained shut, alarm had no battery, escape route blocked with boxes, there
      is no extinguisher in the building, fire trap, detector taped over with plastic, no emergency lighting on the stairs,
    bars on the windows and only one way out, extinguishers expired years ago, nobody knew how to evacuate, fire doors wedged
      open, sprinklers disconnected, no exit signs anywhere]
no appointments available:
  part: other_services
  kind: complaint
  heading: booking
  wordings: [can't get an appointment, next opening is in three months, 'all slots gone by 8:01', been on the waiting list
      a year, there is no free date for visit, always fully booked, classes fill the second they're posted, weeks to see
      anyone]
kept waiting past appointment:
  part: other_services
  kind: complaint
  heading: waiting time
  wordings: [seen an hour after my appointment time, always running behind, two hours in the waiting room, 'booked for ten,
      called at half eleven', I come on time but wait very long, forgotten in the exam room, why give times if you don't
      keep them, stylist started forty minutes late]
concerns not listened to:
  part: other_services
  kind: complaint
  heading: service
  wordings: [the doctor didn't listen, dismissed my symptoms, told it was all in my head, kept interrupting me, she not
      take serious my pain, felt unheard, never looked up from the screen as I explained, waved away everything I said]
rushed appointment:
  part: other_services
  kind: complaint
  heading: service
  wordings: [the appointment felt rushed, in and out in three minutes, hand on the door the whole time, no chance to ask
      questions, doctor has no time for patient, conveyor belt treatment, sixty minute massage lasted forty, hurried through
      to get to the next client]
wrong diagnosis:
  part: other_services
  kind: complaint
  heading: accuracy
  wordings: [I was misdiagnosed, they missed a fracture, second opinion found the real cause, treated for the wrong thing
      for months, the diagnostic was not correct, wrong call on what was the matter, mechanic replaced a part that wasn't
      the problem, 'said it was a cold, it was pneumonia']
unnecessary work recommended:
  part: other_services
  kind: complaint
  heading: trust
  wordings: [they recommended work I didn't need, six cavities that another dentist couldn't find, invent problems to pad
      the bill, went in for an oil change and got a list of fake repairs, they make tests not necessary for earn money,
    needless procedures, told to replace a perfectly good boiler, overtreatment]
prescription problems:
  part: other_services
  kind: complaint
  heading: service
  wordings: [my prescription wasn't ready, refill never sent to the pharmacy, wrong dose on the label, went days without
      my tablets, they forget to send my recipe for medicine, script mix-up, chasing my repeat medication every month, handed
      another patient's pills]
results not communicated:
  part: other_services
  kind: complaint
  heading: communication
  wordings: [never got my test results, had to chase the lab report, three weeks and no word on the scan, nobody rang about
      my bloodwork, they don't send the analysis result, still no results, found out the outcome only by asking months later,
    exam marks still not released]
rough painful treatment:
  part: other_services
  kind: complaint
  heading: service
  wordings: [the hygienist was really rough, started drilling before I was numb, yanked my hair the whole time, kept going
      when I said it hurt, massage was too strong and give pain, heavy handed, five jabs to find a vein, not gentle at all]
haircut not as asked:
  part: other_services
  kind: complaint
  heading: quality
  wordings: [not the haircut I asked for, 'wanted a trim, lost five inches', one side is longer than the other, looks nothing
      like the photo I showed, she cut too much short, botched fade, wearing a hat until it grows out, choppy uneven layers]
hair colour went wrong:
  part: other_services
  kind: complaint
  heading: quality
  wordings: [my hair colour came out wrong, 'asked for ash blonde, left orange', patchy dye job, highlights look like stripes,
    the color is not what I choose, brassy mess, roots a different shade from the ends, paid another salon to correct the
      tone]
beauty treatment didn't last:
  part: other_services
  kind: complaint
  heading: durability
  wordings: [my nails chipped in two days, gel peeled straight off, lashes fell out by the weekend, perm dropped after one
      wash, manicure not stay even one week, acrylics lifting already, lost a nail on the drive home, brow tint faded overnight]
gym equipment broken:
  part: other_services
  kind: fault
  heading: facilities
  wordings: [half the machines are broken, out of order signs everywhere, treadmill has been down for months, frayed cables
      never replaced, many apparatus not working in gym, busted equipment, bikes with missing pedals, rower still isn't
      fixed]
add more gym equipment:
  part: other_services
  kind: request
  heading: facilities
  wordings: [needs more squat racks, only one bench for the whole gym, please get heavier dumbbells, always waiting for
      a machine, should buy more treadmill, more free weights please, a second cable station would help, wish they had a
      stair climber]
low pay:
  part: other_services
  kind: complaint
  heading: pay
  wordings: [the pay is low, well below market rate, can't live on the salary, no raise in four years, salary is too small
      for this work, underpaid, minimum wage for skilled work, competitors pay a third more]
wages late or unpaid:
  part: other_services
  kind: complaint
  heading: pay
  wordings: [we were paid late, overtime never paid, paycheck short again, still owed my last month, company not give salary
      on time, payroll errors constantly, payday comes whenever they feel like it, commission withheld]
excessive workload:
  part: other_services
  kind: complaint
  heading: workload
  wordings: [no work-life balance, sixty hour weeks are normal, doing the job of three people, expected to answer at midnight,
    'too much work and pressure, no rest', burnout, never get to take a break, impossible targets and endless overtime]
no career progression:
  part: other_services
  kind: complaint
  heading: career
  wordings: [no room for growth, dead-end job, same title after six years, they always hire from outside, no possibility
      for promotion, nowhere to move up, advancement is promised and never comes, no career path]
micromanagement:
  part: other_services
  kind: complaint
  heading: management
  wordings: [managers micromanage everything, bathroom breaks are timed, need approval to send an email, boss constantly
      over your shoulder, chief control every small thing, zero autonomy, they track every keystroke, not trusted to do
      our jobs]
favouritism:
  part: other_services
  kind: complaint
  heading: management
  wordings: [favouritism is everywhere, it's who you know, boss's friends get the good shifts, rules only apply to some,
    manager prefer his own people, nepotism, if you're not in the clique forget it, teacher has obvious pets]
inadequate job training:
  part: other_services
  kind: complaint
  heading: management
  wordings: [no proper training, thrown in at the deep end, onboarding was one video, left to figure it out on day one,
    nobody teach me the work, sink or swim, blamed for things I was never shown, new hires get no guidance]
job insecurity:
  part: other_services
  kind: complaint
  heading: management
  wordings: [constant layoffs, no job security, everyone wonders who's next, restructure every six months, they fire people
      without reason, hire and fire, whole team let go by email, contracts ended with no warning]
unpredictable shifts:
  part: other_services
  kind: complaint
  heading: workload
  wordings: [the schedule changes constantly, rota posted the night before, 'forty hours one week, eight the next', can't
      plan anything around work, my shifts are never same, erratic hours, called in on days off, closing then opening with
      no notice]
allow remote work:
  part: other_services
  kind: request
  heading: workload
  wordings: [let people work from home, bring back hybrid, no reason to be in the office five days, wish remote was an option,
    please permit home office, more wfh days, 'commuting to sit on video calls, rethink it', drop the office mandate]
unclear teaching:
  part: other_services
  kind: complaint
  heading: teaching
  wordings: [the teacher doesn't explain things, just reads off the slides, had to teach myself everything, left each lesson
      more confused, professor explain not clear, rambling lectures, races through without checking we follow, knows the
      subject but can't get it across]
unfair grading:
  part: other_services
  kind: complaint
  heading: teaching
  wordings: [the grading is unfair, marks seem random, exam covered things never taught, lost points with no feedback, teacher
      give bad note without reason, harsh arbitrary marker, no rubric, 'same answer as my friend, lower grade']
account frozen:
  part: other_services
  kind: complaint
  heading: account
  wordings: [they froze my account, can't access my own money, closed with no explanation, card blocked while I was abroad,
    bank lock my funds for weeks, funds on hold, under review since January, suspended out of the blue with my wages inside]
slow money transfers:
  part: other_services
  kind: complaint
  heading: banking
  wordings: [my transfer is still pending, took a week to clear, withdrawal hasn't arrived, money left my account and never
      reached hers, the sending of money is very slow, delayed payout, cheque held ten days, instant payment took four days]
fraud dispute rejected:
  part: other_services
  kind: complaint
  heading: banking
  wordings: [the bank wouldn't cover the fraud, dispute denied, sided with the scammer, said I must have made the transactions,
    they not help when my card was cloned, chargeback refused, fraud case closed without investigating, left to eat the
      stolen charges]
excessive paperwork:
  part: other_services
  kind: complaint
  heading: paperwork
  wordings: [so much paperwork, asked for the same documents three times, endless forms, every week they want another proof,
    too much bureaucracy, red tape, verification needs a mountain of papers, filled in identical details on five sheets]
errors in records:
  part: other_services
  kind: complaint
  heading: paperwork
  wordings: [they got my details wrong, name misspelled on the policy, still writing to my old address, lost my file, my
      data is wrong in their system, clerical errors, mixed me up with another customer, wrong date of birth on the contract]
insurance claim denied:
  part: other_services
  kind: complaint
  heading: claims
  wordings: [my claim was denied, paid premiums for years and they won't pay out, called it a pre-existing condition, always
      some exclusion, insurance refuse to cover, claim rejected, found a loophole to avoid paying, turns out nothing is
      covered]
slow claim or application:
  part: other_services
  kind: complaint
  heading: claims
  wordings: [my claim has dragged on for months, still no decision, mortgage approval took forever, adjuster hasn't come
      after six weeks, my application is in process since long time, glacial processing, nearly lost the house waiting on
      underwriting, half a year and the case is still open]
service outages:
  part: other_services
  kind: fault
  heading: connectivity
  wordings: [the internet keeps going down, outage every week, no service for three days, power cuts out all the time, connection
      is cut many times in day, constant downtime, router light red again, line drops in the middle of every meeting]
internet slower than promised:
  part: other_services
  kind: fault
  heading: connectivity
  wordings: [speeds are nowhere near advertised, pay for 500 and get 20, crawls every evening, can't stream without buffering,
    'internet is very slow, not like contract', throttled, dial-up was quicker, speed test shows a tenth of my plan]
poor mobile coverage:
  part: other_services
  kind: fault
  heading: connectivity
  wordings: [no signal at my house, one bar everywhere, calls drop constantly, have to stand in the garden to phone, network
      is not catching in my area, dead zones, coverage map is a fantasy, no reception outside the city]
technician did not show:
  part: other_services
  kind: complaint
  heading: punctuality
  wordings: [the technician never showed up, waited in all day for nobody, engineer missed three appointments, took time
      off and the plumber didn't come, installer not came at the agreed day, contractor no-show, window came and went with
      no van, stood up by the repairman]
repair requests ignored:
  part: other_services
  kind: complaint
  heading: maintenance
  wordings: [the landlord never fixes anything, reported the leak months ago, maintenance requests go nowhere, work orders
      closed with nobody coming, owner don't want repair, repairs take forever, still living with a broken window, 'quick
      to take rent, never sends anyone']
shoddy workmanship:
  part: other_services
  kind: complaint
  heading: quality
  wordings: [the workmanship was shoddy, crooked tiles and gaps everywhere, had to pay someone to redo it, paint runs on
      every wall, the work is made very bad, cowboy job, cut every corner, cabinets hung so badly the doors won't shut]
repair did not fix it:
  part: other_services
  kind: fault
  heading: effectiveness
  wordings: [the problem came back after the repair, same noise on the drive home, third visit for the same fault, paid
      and it still leaks, after reparation is still broken, not fixed, came back from the shop worse, their fix lasted two
      days]
job left unfinished:
  part: other_services
  kind: complaint
  heading: service
  wordings: [they never finished the job, took the money and left it half done, kitchen still has no doors, two week project
      is in month five, workers go away and not complete, abandoned midway, snag list never dealt with, cleaners skipped
      two rooms and left]
workers damaged property:
  part: other_services
  kind: complaint
  heading: service
  wordings: [they damaged my property, movers gouged the floor, car came back with a new scratch, installer drilled through
      a pipe, they broke my table during the work, dry cleaner ruined my suit, cracked the driveway with their truck, holes
      in the wall where there were none]
workers left a mess:
  part: other_services
  kind: complaint
  heading: cleanliness
  wordings: [they left a huge mess, didn't clean up after themselves, muddy footprints through the house, nails and offcuts
      all over the lawn, after work they leave all garbage, rubble left behind, spent a day sweeping up their dust, greasy
      handprints on my seats]
offer online booking:
  part: other_services
  kind: request
  heading: booking
  wordings: [please add online booking, wish I could schedule on the website, shouldn't have to phone for an appointment,
    a booking app would help, need possibility to reserve by internet, let us book online, self-service rescheduling please,
    put the calendar on the web]
send appointment reminders:
  part: other_services
  kind: request
  heading: communication
  wordings: [a reminder text would be nice, please send confirmations, missed it because nobody reminded me, wish they emailed
      the day before, should send sms before the visit, reminders please, a calendar invite would help, give us a nudge
      when a check-up is due]
dirty room:
  part: stays_travel
  kind: complaint
  heading: cleanliness
  wordings: [the room was dirty, dust on every surface, previous guest's trash under the bed, socks turned black from the
      floor, apartment was not clean when we arrive, filthy carpet, had to clean the place before unpacking, clearly nobody
      had vacuumed]
dirty bedding and towels:
  part: stays_travel
  kind: complaint
  heading: cleanliness
  wordings: [the sheets were stained, hairs in the bed, makeup on the pillowcase, linen hadn't been changed, towels have
      yellow spots, blood mark on the duvet, slept on top in my clothes after seeing the sheets, grubby blankets]
mould and damp:
  part: stays_travel
  kind: complaint
  heading: cleanliness
  wordings: [mould in the shower, black spots across the ceiling, walls were wet to the touch, mildew all over the grout,
    room has much humidity and fungus, damp everywhere, our clothes felt clammy and musty, mold growing around the window]
bad smell:
  part: stays_travel
  kind: complaint
  heading: cleanliness
  wordings: [the room smelled awful, sewage odour from the drain, stench hit us at the door, had to keep the windows open
      to breathe, there is a strong bad smell, stank of urine, reeked like wet dog, funky odor in the hallway]
cigarette smoke:
  part: stays_travel
  kind: complaint
  heading: cleanliness
  wordings: [non-smoking room reeked of cigarettes, smoke drifting through the vents, like sleeping in an ashtray, people
      smoking right by the door, smell of tobacco everywhere, stale smoke, our clothes stank of cigarettes after, weed fumes
      in the corridor]
noise from neighbours:
  part: stays_travel
  kind: complaint
  heading: noise
  wordings: [the walls are paper thin, could hear everything next door, doors slamming all night, people upstairs stomping
      until three, other guests make much noise, no soundproofing, I know the neighbour's whole phone call, party in the
      corridor kept us up]
street noise:
  part: stays_travel
  kind: complaint
  heading: noise
  wordings: [traffic noise all night, right above a nightclub, trains rattled past every ten minutes, woken by bin lorries
      at five, very noisy from the road, sirens and horns nonstop, bring earplugs if you face the street, windows don't
      block the highway]
construction work on site:
  part: stays_travel
  kind: complaint
  heading: noise
  wordings: [building work started at seven, drilling all day, nobody told us about the renovation, scaffolding across our
      balcony, workers hammer during our holiday, basically a building site, jackhammers by the pool, half the place was
      being remodelled]
uncomfortable bed:
  part: stays_travel
  kind: complaint
  heading: comfort
  wordings: [the bed was uncomfortable, mattress like a rock, springs poking my back, we both rolled into the dip, 'bed
      is too hard, I cannot sleep', lumpy flat pillows, woke up aching, saggy old mattress]
room too small:
  part: stays_travel
  kind: complaint
  heading: rooms
  wordings: [the room was tiny, no space to open a suitcase, a shoebox, had to climb over the bed to reach the door, room
      is very small for two person, cramped cabin, could touch both walls, more closet than bedroom]
dated and run-down:
  part: stays_travel
  kind: complaint
  heading: rooms
  wordings: [the place is dated and tired, needs a renovation, peeling paint and threadbare carpets, stuck in the eighties,
    furniture is very old, shabby, has seen better days, worn out decor throughout]
air conditioning not working:
  part: stays_travel
  kind: fault
  heading: facilities
  wordings: [the air conditioning didn't work, ac blew warm air, sweated all night with the unit on full, broken aircon
      in August, the climatisation is not cooling, no working a/c, set to 18 and stayed at 29, 'stifling, cooling was out']
heating not working:
  part: stays_travel
  kind: fault
  heading: facilities
  wordings: [the heating didn't work, radiators stone cold, slept in our coats, could see my breath indoors, heater is not
      making warm, no heat in January, boiler out and the flat was freezing, thermostat did nothing and we shivered]
no hot water:
  part: stays_travel
  kind: fault
  heading: facilities
  wordings: [there was no hot water, cold showers all week, 'ran it ten minutes, still icy', hot water gone after one person,
    water is not coming warm, lukewarm shower at best, water heater broken, boiled the kettle to wash]
weak water pressure:
  part: stays_travel
  kind: fault
  heading: facilities
  wordings: [the water pressure was terrible, shower was a trickle, couldn't rinse my hair, barely a dribble from the tap,
    water come very weak, no pressure, took half an hour to fill the bath, like being dripped on]
blocked drain or toilet:
  part: stays_travel
  kind: fault
  heading: facilities
  wordings: [the shower wouldn't drain, toilet kept clogging, standing ankle deep in water, sink backed up, water does not
      go down, blocked plughole, loo wouldn't flush, had to ask for a plunger]
wifi not working:
  part: stays_travel
  kind: fault
  heading: connectivity
  wordings: [the wifi didn't work, no signal in the room, internet kept dropping, used my own data the whole stay, 'wifi
      is very weak, cannot connect', useless wi-fi, only got online in the lobby, couldn't even load email on their network]
lift out of order:
  part: stays_travel
  kind: fault
  heading: facilities
  wordings: [the elevator was out of order, lift broken all week, dragged our bags up six floors, got stuck between floors,
    elevator is not function, escalators all stopped, only one of three lifts running, stairs only as the lift had died]
key or lock not working:
  part: stays_travel
  kind: fault
  heading: rooms
  wordings: [the key card kept failing, door wouldn't lock, back to reception daily to recode the key, lockbox code was
      wrong, card not open the door, broken latch, locked out by the keypad, key jammed every time]
room appliances broken:
  part: stays_travel
  kind: fault
  heading: facilities
  wordings: [the tv didn't work, fridge never got cold, kettle was dead, half the lamps wouldn't come on, the stove is not
      working in apartment, broken hairdryer, remote did nothing, washing machine in the rental wouldn't start]
slow check-in:
  part: stays_travel
  kind: complaint
  heading: waiting time
  wordings: [check-in took forever, an hour in line at reception, one desk open for the whole flight, stood in the lobby
      with bags for ages, registration is very slow, huge bag drop queue, forty minutes to be handed a key, long wait at
      the rental counter]
room not ready:
  part: stays_travel
  kind: complaint
  heading: rooms
  wordings: [our room wasn't ready, still being cleaned at five, 'check-in is at three, got in at six', told to come back
      later twice, we must wait because room not prepared, cleaners still inside on arrival, no room available until evening,
    sat around hours past the check-in time]
different room than booked:
  part: stays_travel
  kind: complaint
  heading: booking
  wordings: [we didn't get the room we booked, 'paid for a king, got two twins', sea view turned out to be the car park,
    downgraded on arrival, they give us other type of room, no balcony though I reserved one, booked a suite and got a standard,
    put in a different apartment]
not as pictured:
  part: stays_travel
  kind: complaint
  heading: accuracy
  wordings: [nothing like the photos, misleading listing, pictures must be twenty years old, clever wide angle lens, in
      reality is not same as the website, false advertising, thought we had the wrong address after seeing it online, description
      was pure fiction]
room not serviced:
  part: stays_travel
  kind: complaint
  heading: service
  wordings: [our room was never serviced, no housekeeping for four days, 'bins not emptied, bed not made', had to beg for
      fresh towels, nobody come to make the room, maid skipped us, hung the sign and came back to the same mess, no daily
      cleaning]
basic supplies missing:
  part: stays_travel
  kind: complaint
  heading: rooms
  wordings: [no towels in the room, ran out of toilet paper, not even soap, kitchen had no pans or forks, there is no shampoo
      and no glass, no toiletries, had to go out and buy the basics, one blanket for four people]
limited breakfast:
  part: stays_travel
  kind: complaint
  heading: food
  wordings: [breakfast was very basic, just toast and cereal, same thing every morning, no hot options at breakfast, 'breakfast
      is poor, few choice', a wrapped muffin counts as breakfast, meagre morning spread, continental meant one croissant]
advertised facilities closed:
  part: stays_travel
  kind: complaint
  heading: facilities
  wordings: [the pool was closed, spa shut for our whole stay, gym locked with no notice, half the rides weren't running,
    sauna was not available, hot tub drained, booked for the rooftop bar and it wasn't open, main exhibits roped off]
dirty pool:
  part: stays_travel
  kind: complaint
  heading: cleanliness
  wordings: [the pool was dirty, green cloudy water, couldn't see the bottom, plasters and leaves floating about, swimming
      pool is not clean, scum line round the hot tub, slimy pool tiles, murky jacuzzi]
not enough sunbeds:
  part: stays_travel
  kind: complaint
  heading: facilities
  wordings: [never any sunbeds free, towels on every lounger by seven, had to lie on the ground, dawn race for pool chairs,
    no free place with umbrella, too few loungers, thirty deckchairs for three hundred guests, beds reserved all day by
      nobody]
inconvenient location:
  part: stays_travel
  kind: complaint
  heading: location
  wordings: [far from everything, middle of nowhere, needed a taxi to go anywhere, five minutes to the beach is really thirty,
    is too far from center, nothing within walking distance, no public transport nearby, miles out of town]
unsafe neighbourhood:
  part: stays_travel
  kind: complaint
  heading: location
  wordings: [the area felt unsafe, sketchy part of town, wouldn't walk there after dark, drug deals right outside, the zone
      is dangerous in night, dodgy street, shady characters hanging round the entrance, rough neighborhood]
expensive parking:
  part: stays_travel
  kind: complaint
  heading: parking
  wordings: [parking was very expensive, fifty a night for the car, parking cost more than the tickets, charging guests
      to park is cheeky, garage price is too high, extortionate valet, no free parking, ten an hour in their own lot]
deposit not returned:
  part: stays_travel
  kind: complaint
  heading: billing
  wordings: [never got my deposit back, still holding my security deposit, kept the bond with no reason, card hold not released
      after a month, they don't return the caution money, deposit withheld, left it spotless and they pocketed the deposit,
    chasing my damage deposit since spring]
false damage charges:
  part: stays_travel
  kind: complaint
  heading: billing
  wordings: [charged for damage we didn't cause, billed for a scratch that was already there, smoking fee and we don't smoke,
    accused us of breaking the table, they say I damage the car but is not true, bogus damage claim, invented a dent after
      drop-off, 'my photos show the stain was there before, charged anyway']
cancelled by the provider:
  part: stays_travel
  kind: complaint
  heading: booking
  wordings: [the host cancelled at the last minute, they cancelled my order without asking, tour called off that morning,
    driver accepted and then cancelled, they annul our booking one day before, appointment cancelled on me twice, left scrambling
      when they pulled our stay, got a text saying it was off as I was on my way]
delayed departure:
  part: stays_travel
  kind: complaint
  heading: punctuality
  wordings: [our flight was delayed five hours, train is always late, sat on the tarmac forever, departure kept being pushed
      back, the bus had big retard, never on time, 'due at noon, landed at six', delay after delay]
flight or train cancelled:
  part: stays_travel
  kind: complaint
  heading: reliability
  wordings: [our flight was cancelled, train cancelled with no replacement, stranded at the airport overnight, scrapped
      at the gate, they cancel the fly without reason, last ferry never ran, board just flipped to cancelled, return leg
      axed]
missed connection:
  part: stays_travel
  kind: complaint
  heading: punctuality
  wordings: [we missed our connection, onward flight left without us, layover was impossibly short, reached the gate as
      the next plane pushed back, I lose my second flight because of them, connecting train didn't wait, missed transfer,
    stuck at the hub after the first leg ran late]
lost luggage:
  part: stays_travel
  kind: complaint
  heading: baggage
  wordings: [they lost my luggage, bag never arrived, three days without clothes, suitcase went to another country, my baggage
      is not come, still no sign of my case, watched an empty carousel go round, bags left behind at the layover]
damaged luggage:
  part: stays_travel
  kind: complaint
  heading: baggage
  wordings: [my suitcase was damaged, wheel ripped off, case came out cracked, stroller was bent when we got it back, they
      broke my baggage, handle snapped in the hold, bag looked run over, torn open on the belt]
baggage fees:
  part: stays_travel
  kind: complaint
  heading: baggage
  wordings: [charged a fortune for bags, sixty for a carry-on at the gate, one kilo over and they made me pay, bag cost
      more than the seat, must pay extra for small luggage, outrageous baggage fees, sizer is a money trap, even hand luggage
      isn't included]
slow baggage claim:
  part: stays_travel
  kind: complaint
  heading: baggage
  wordings: [waited an hour for our bags, luggage took forever to come out, longer at the carousel than in the air, belt
      didn't start for ages, suitcases come very slow after landing, slow reclaim, priority tags and still last off the
      belt, ninety minutes in the baggage hall]
not enough legroom:
  part: stays_travel
  kind: complaint
  heading: comfort
  wordings: [no legroom, knees jammed against the seat in front, rows are so tight, not for anyone over six feet, no space
      for the legs, cattle class seat pitch, couldn't open my laptop when he reclined, folded up like a pretzel all flight]
seat changed or split up:
  part: stays_travel
  kind: complaint
  heading: booking
  wordings: [didn't get the seat I paid for, our family was split up, moved to a middle seat at the gate, my five year old
      was put rows away, they change my place without ask, seat reservation ignored, chose an aisle and got reassigned,
    seated apart on the same booking]
denied boarding:
  part: stays_travel
  kind: complaint
  heading: booking
  wordings: [we were denied boarding, bumped from an oversold flight, valid ticket and no seat, gate shut early in our faces,
    they not let me enter the plane, put on standby despite checking in, sold more tickets than seats, refused at the gate]
long queues:
  part: stays_travel
  kind: complaint
  heading: waiting time
  wordings: [the queues were enormous, two hours to get through security, spent the day standing in line, line went round
      the building, very long row for enter, only one lane open, ninety minutes for a two minute ride, passport control
      crawled]
overcrowded:
  part: stays_travel
  kind: complaint
  heading: atmosphere
  wordings: [far too crowded, couldn't move for people, standing room only the whole way, they let too many in, too much
      peoples everywhere, absolutely rammed, saw nothing but the backs of heads, crushed against the doors]
confusing signage:
  part: stays_travel
  kind: complaint
  heading: location
  wordings: [the signage is confusing, no signs anywhere, walked in circles looking for the gate, entrance is impossible
      to find, no indication where to go, badly signposted, arrows point the wrong way, got lost three times inside]
no updates during disruption:
  part: stays_travel
  kind: complaint
  heading: communication
  wordings: [nobody told us what was happening, no announcements, found out about the delay from other passengers, screens
      still said on time, zero information while we wait, kept in the dark for hours, gate changed without a word, no explanation
      for the hold-up]
compensation refused:
  part: stays_travel
  kind: complaint
  heading: refunds
  wordings: [they refused to pay compensation, no hotel or meal voucher, blamed the weather to avoid paying, left to cover
      our own taxi, they don't give any indemnity, delay claim rejected, not even a goodwill gesture, offered nothing for
      the ruined trip]
pickup never came:
  part: stays_travel
  kind: complaint
  heading: punctuality
  wordings: [the driver never showed up, no sign of our transfer, shuttle didn't come, stood at the curb at 4am for nothing,
    taxi not arrive to take us, prebooked cab was a no-show, nobody waiting at arrivals, tour bus forgot to collect us]
reckless driving:
  part: stays_travel
  kind: complaint
  heading: safety
  wordings: [the driver was reckless, texting at the wheel, ran two red lights, held on for dear life, he drive too fast
      and dangerous, speeding and tailgating, driver was nodding off, swerving between lanes the whole ride]
driver took longer route:
  part: stays_travel
  kind: complaint
  heading: price
  wordings: [the driver took the long way, drove in circles to run up the meter, ten minute trip became thirty, ignored
      the navigation, he make big tour for more money, unnecessary detour, passed the same church twice, scenic route at
      my expense]
dirty vehicle:
  part: stays_travel
  kind: complaint
  heading: cleanliness
  wordings: [the car was dirty inside, filthy train carriage, crumbs and gum on the plane seat, rubbish in the seat pocket,
    bus was not cleaned, sticky tray table, dog hair all over the cab, rental handed over unwashed]
little to see or do:
  part: stays_travel
  kind: complaint
  heading: content
  wordings: [not much to see, done in twenty minutes, just two small rooms of exhibits, we kept asking is that it, there
      is nothing for do inside, very few activities, most enclosures were empty, kids ran out of things to do in an hour]
rushed tour:
  part: stays_travel
  kind: complaint
  heading: content
  wordings: [the tour was rushed, ten minutes at each stop, no time for photos, guide raced ahead, we have not enough time
      to look, herded through, skipped half the itinerary to save time, more time on the coach than at the sights]
not wheelchair accessible:
  part: stays_travel
  kind: complaint
  heading: accessibility
  wordings: [not wheelchair accessible, steps everywhere and no ramp, booked assistance never came, accessible room had
      a high bathtub, very difficult for disabled person, no step-free route, dad's chair wouldn't fit through the door,
    impossible with limited mobility]
no natural light or air:
  part: stays_travel
  kind: complaint
  heading: rooms
  wordings: [the room had no window, dark basement, windows sealed shut, looked straight onto a brick wall, 'no ventilation,
      no daylight', stuffy and airless, couldn't tell day from night, like sleeping in a bunker]
seat screen not working:
  part: stays_travel
  kind: fault
  heading: facilities
  wordings: [my seat screen didn't work, entertainment system down for ten hours, movies kept freezing on board, headphone
      socket in the armrest was dead, monitor of my seat is broken, no working inflight entertainment, stared at a black
      screen across the ocean, 'crew rebooted my tv twice, nothing']
add more power outlets:
  part: stays_travel
  kind: request
  heading: rooms
  wordings: [needs more power outlets, no socket by the bed, usb ports would be nice, had to unplug the lamp to charge,
    please put more plugs, wish the seats had charging, one outlet for four people, add charging points at the gates]
allow later check-out:
  part: stays_travel
  kind: request
  heading: booking
  wordings: [wish check-out was later, ten is too early to leave, an extra hour in the morning would help, please offer
      late checkout, should permit to stay until noon, flexible departure time please, night flight and no way to keep the
      room, let guests sleep in on the last day]
provide kettle or fridge:
  part: stays_travel
  kind: request
  heading: rooms
  wordings: [a kettle in the room would be nice, no coffee maker, wish there was a mini fridge, nowhere to keep milk cold,
    please put machine for tea, could use a microwave, tea and coffee facilities please, had to go downstairs for every
      hot drink]
run more frequent services:
  part: stays_travel
  kind: request
  heading: selection
  wordings: [please run more trains, only one bus an hour, need a later last service, wish the shuttle went more often,
    should have more departure in weekend, increase the frequency, miss one and you wait half the day, a daily flight would
      be great]
include refreshments on board:
  part: stays_travel
  kind: request
  heading: food
  wordings: [they should at least offer water, no food on a six hour flight, bring back the free snack, a trolley service
      would be welcome, please give something to eat in the trip, include a meal, not even a cup of tea on board, wish the
      train had a cafe car]
no reply from support:
  part: support_money
  kind: complaint
  heading: customer service
  wordings: [support never replied, 'five emails, no answer', ticket has sat untouched for weeks, radio silence, I write
      many times but nobody respond, messages left on read, ghosted once they had my money, still waiting to hear back]
long hold times:
  part: support_money
  kind: complaint
  heading: customer service
  wordings: [on hold for over an hour, know the hold music by heart, caller number 47 in the queue, phone battery died before
      an agent came on, I wait in the line very long time on phone, endless hold, chat queue took two hours, 'your call
      is important, for fifty minutes']
phone not answered:
  part: support_money
  kind: complaint
  heading: customer service
  wordings: [nobody answers the phone, rings and rings, straight to voicemail every time, called twelve times today, no
      one pick the call, line always busy, impossible to get through, the number just rings out]
cannot reach a human:
  part: support_money
  kind: complaint
  heading: customer service
  wordings: [can't talk to a real person, chatbot goes in circles, automated menu with no way out, kept shouting agent at
      the machine, only robot is answering, bots all the way down, no live support, the virtual assistant won't hand me
      over]
scripted unhelpful answers:
  part: support_money
  kind: complaint
  heading: customer service
  wordings: [just copy and paste replies, agent read from a script, they didn't read my question, sent the same help article
      three times, answer has no relation with my problem, canned responses, lots of apologies and no solution, told to
      restart after I said I already had]
passed between departments:
  part: support_money
  kind: complaint
  heading: customer service
  wordings: [got transferred five times, passed from pillar to post, had to retell the story to each agent, everyone says
      it's another team, they send me from one to other, the runaround, 'seller blames courier, courier blames seller',
    nobody takes ownership]
promised callback never came:
  part: support_money
  kind: complaint
  heading: customer service
  wordings: [they never called back, 'promised a call within 24 hours, nothing', manager was supposed to ring me, stayed
      by the phone all day, they say we will call you but no call, no follow-up, third promised callback missed, 'someone
      will be in touch, that was in March']
cut off by support:
  part: support_money
  kind: complaint
  heading: customer service
  wordings: [they hung up on me, call dropped and no one redialled, agent ended the chat mid-sentence, ticket closed without
      a fix, the operator cut the line, disconnected again, put the phone down when I asked for a supervisor, marked as
      solved while I was still typing]
conflicting information:
  part: support_money
  kind: complaint
  heading: communication
  wordings: [every agent tells me something different, got three answers from three people, 'website says one thing, staff
      another', told yes on Monday and no on Tuesday, each person give other information, mixed messages, left hand doesn't
      know what the right is doing, the email contradicts what I was told by phone]
language barrier:
  part: support_money
  kind: complaint
  heading: communication
  wordings: [couldn't understand the agent, nobody spoke English, had to repeat every sentence, we used a translator app
      to get by, they not speak my language, language barrier, support didn't understand what I was saying, no one could
      help in Spanish]
complaint dismissed:
  part: support_money
  kind: complaint
  heading: customer service
  wordings: [the manager didn't care, not even an apology, complained and got a shrug, they blamed me for it, when I complain
      they say is my fault, brushed off, owner argued instead of listening, raised it and was basically called a liar]
refund not paid:
  part: support_money
  kind: complaint
  heading: refunds
  wordings: [still waiting for my refund, 'sent it back weeks ago, no money', they said five days and it's been two months,
    refund approved but never arrived, my money is not returned yet, where is my refund, nothing back on my card, keep being
      told it's processing]
refund refused:
  part: support_money
  kind: complaint
  heading: refunds
  wordings: [they refused to refund me, 'no refunds, they said', won't give my money back, request denied on a technicality,
    they don't accept to return the money, money back guarantee is worthless, told all sales are final, hid behind their
      non-refundable policy]
credit instead of refund:
  part: support_money
  kind: complaint
  heading: refunds
  wordings: [only offered store credit, got a voucher instead of my money, I don't want a gift card, refund went to the
      app wallet, they give coupon but I want cash, credit note only, forced to spend it with them again, travel credit
      I'll never use]
only partly refunded:
  part: support_money
  kind: complaint
  heading: refunds
  wordings: [only got a partial refund, they kept a restocking fee, 'paid ninety, got forty back', shipping wasn't refunded,
    they return only half of money, refund came up short, offered ten percent to go away, deducted a chunk from what I was
      owed]
difficult returns:
  part: support_money
  kind: complaint
  heading: returns
  wordings: [returning it was a hassle, can't get a return label, so many hoops to send it back, wanted videos and forms
      before accepting a return, very complicate to give back the product, returns portal is a maze, collection for the
      return failed three times, no return address anywhere]
customer pays return shipping:
  part: support_money
  kind: complaint
  heading: returns
  wordings: [had to pay for return shipping, postage back costs more than the item, 'their mistake, my postage', expected
      me to mail it overseas at my cost, I must pay for send back, returns aren't free, charged for the label, out of pocket
      just to return it]
warranty not honoured:
  part: support_money
  kind: complaint
  heading: warranty
  wordings: [they won't honour the warranty, warranty claim denied, called it wear and tear after two months, lifetime guarantee
      covers nothing, they say guarantee is not valid, refused to repair under warranty, blamed user damage to dodge the
      cover, still in warranty and they want me to pay]
charged twice:
  part: support_money
  kind: complaint
  heading: billing
  wordings: [I was charged twice, double billed, same payment shows two times on my statement, 'one order, two debits',
    they take the money two time, duplicate charge, paid cash and they ran my card too, billed again for a month already
      paid]
overcharged:
  part: support_money
  kind: complaint
  heading: billing
  wordings: [they overcharged me, bill was higher than quoted, 'shelf said ten, till said fifteen', things on the bill we
      never had, they take more money than the agreed, wrong amount billed, final invoice was double the estimate, 'check
      your receipt, ours didn''t add up']
hidden fees:
  part: support_money
  kind: complaint
  heading: billing
  wordings: [lots of hidden fees, surprise charges at checkout, resort fee nobody mentioned, price doubles once the extras
      are added, there is extra cost they not tell before, sneaky surcharges, a fee for paying the fee, admin charge buried
      in the small print]
unauthorised charge:
  part: support_money
  kind: complaint
  heading: billing
  wordings: [they charged my card without permission, never signed up for this, mystery debit on my statement, enrolled
      in a membership I didn't ask for, money was taken without my authorize, unauthorized payment, bought one thing and
      now I'm billed monthly, I never agreed to this charge]
charged after cancelling:
  part: support_money
  kind: complaint
  heading: billing
  wordings: [still being charged after I cancelled, 'cancelled in May, billed in June', they keep taking money though I
      left, have the cancellation email and got debited anyway, I stop the subscription but they continue to charge, billed
      for a closed account, had to block my card to end the payments, invoices keep coming after termination]
hard to cancel:
  part: support_money
  kind: complaint
  heading: subscription
  wordings: [impossible to cancel, no cancel button anywhere, 'one click to join, a certified letter to leave', have to
      phone and argue to get out, I cannot find how stop the subscription, cancellation maze, they keep pushing offers instead
      of cancelling, must go in person to end the membership]
renewed without warning:
  part: support_money
  kind: complaint
  heading: subscription
  wordings: [it auto-renewed without notice, no reminder before the annual charge, free trial quietly turned into a paid
      plan, woke up to another year billed, renew automatic and nobody inform me, sneaky auto renewal, contract rolled over
      without a word, a heads-up before renewing would have been honest]
price increases:
  part: support_money
  kind: complaint
  heading: price
  wordings: [they keep raising the price, went up thirty percent, third hike in two years, bill jumped once the intro deal
      ended, every year is more expensive, 'same service, higher rate', renewal quote doubled, used to cost half this]
cancellation or change fees:
  part: support_money
  kind: complaint
  heading: billing
  wordings: [huge cancellation fee, charged to change the date, early termination penalty, cost more to amend than to rebook,
    I must pay fine for cancel, exit fees, a hundred to fix one letter in my name, cancelled within minutes and still lost
      half]
discount not applied:
  part: support_money
  kind: complaint
  heading: billing
  wordings: [the promo code didn't work, discount never came off, charged full price despite the sale, wouldn't honour the
      coupon, the offer was not applicate, voucher rejected at checkout, promised cashback never paid, sign-up bonus never
      appeared]
payment fails:
  part: support_money
  kind: fault
  heading: billing
  wordings: [my payment won't go through, card keeps getting declined, error at checkout every time, 'tried three cards,
      none accepted', I cannot make the pay, transaction failed, payment page just spins, card machine was down]
confusing bills:
  part: support_money
  kind: complaint
  heading: billing
  wordings: [the bill makes no sense, can't tell what I'm paying for, no breakdown of charges, need an accountant to read
      the statement, invoice is not clear to understand, cryptic line items, different total every month with no explanation,
    baffling pricing]
chased for money not owed:
  part: support_money
  kind: complaint
  heading: billing
  wordings: [sent to collections for a bill I paid, threatening letters over a debt that isn't mine, late fee though I paid
      on time, they lost my payment and demand it again, they ask money that I already pay, false arrears, wrecked my credit
      over their own error, debt collectors calling about a zero balance]
late delivery:
  part: support_money
  kind: complaint
  heading: delivery
  wordings: [delivery was late, took three weeks to arrive, paid for next day and got it in five, missed the birthday, the
      order come with much delay, slow shipping, delivery date kept slipping, 'estimated thirty minutes, came after two
      hours']
order never arrived:
  part: support_money
  kind: complaint
  heading: delivery
  wordings: [my order never arrived, parcel lost in transit, says delivered but nothing here, two months and no package,
    I did not receive my goods, never showed up, paid and got nothing, vanished somewhere at the depot]
arrived damaged:
  part: support_money
  kind: complaint
  heading: delivery
  wordings: [it arrived damaged, box was crushed, in pieces when I opened it, courier threw it over the fence and it cracked,
    product came broken from transport, smashed in shipping, dented on arrival, rattled like broken glass before I even
      opened it]
left in wrong place:
  part: support_money
  kind: complaint
  heading: delivery
  wordings: [delivered to the wrong address, left out in the rain, photo shows someone else's door, found it in the bin,
    courier put it in other building, dumped on the pavement, neighbour three streets away had it, ignored my drop-off instructions]
false delivery attempt:
  part: support_money
  kind: complaint
  heading: delivery
  wordings: [they said nobody was home but I was, driver never rang the bell, fake attempted delivery, camera shows no one
      came, I was in house all day and they write absent, card through the door without knocking, watched the van drive
      straight past, marked as refused though I never saw them]
tracking not updating:
  part: support_money
  kind: fault
  heading: delivery
  wordings: [tracking never updates, stuck on label created, tracking number is invalid, no idea where my parcel is, the
      follow link show nothing, no tracking info, has said out for delivery for four days, map showed the driver in the
      sea]
high delivery charges:
  part: support_money
  kind: complaint
  heading: delivery
  wordings: [shipping is too expensive, postage cost more than the item, twelve dollars to send an envelope, delivery fee
      doubled my total, transport cost is very high, steep shipping, free delivery threshold is absurd, abandoned my basket
      when I saw the postage]
out of stock:
  part: support_money
  kind: complaint
  heading: selection
  wordings: [always out of stock, told it was unavailable after I paid, 'site said in stock, it wasn''t', empty shelves,
    the article is never available, on backorder for months, my size is always sold out, selling things they don't have]
too many marketing messages:
  part: support_money
  kind: complaint
  heading: communication
  wordings: [constant spam emails, unsubscribe does nothing, sales calls every day, bought once and now three texts a week,
    they send too much publicity, inbox flooded, stop messaging me offers, endless junk mail]
pushy selling:
  part: support_money
  kind: complaint
  heading: service
  wordings: [very pushy salespeople, constant upselling, wouldn't take no for an answer, pressured into the extra insurance,
    they force me to buy more things, hard sell, whole appointment was a sales pitch, followed round the shop being pitched
      to]
misled by sales staff:
  part: support_money
  kind: complaint
  heading: accuracy
  wordings: [the salesman lied to me, contract isn't what I was promised, bait and switch, 'told there was no commitment,
      turns out two years', seller say one thing and the paper other, mis-sold, rep left out the catch, said anything to
      get my signature]
fake or suppressed reviews:
  part: support_money
  kind: complaint
  heading: trust
  wordings: [the reviews are fake, they deleted my negative review, offered a gift card for five stars, all the praise was
      written the same day, they ask me to remove my comment, paid reviews, only glowing ratings get published, pestered
      to change my rating]
loyalty points lost:
  part: support_money
  kind: complaint
  heading: loyalty
  wordings: [my points disappeared, miles never credited, rewards expired without warning, years of points wiped, I cannot
      use my bonus points, loyalty balance reset to zero, stays didn't count toward my status, earned rewards went missing]
unwanted substitutions:
  part: support_money
  kind: complaint
  heading: order accuracy
  wordings: [they substituted half my order, swapped for a cheaper brand without asking, ordered limes and got lime soap,
    replacements make no sense, they change the product for other without tell me, silly subs, ticked no substitutes and
      got them anyway, sent an alternative I never approved]
offer phone or chat support:
  part: support_money
  kind: request
  heading: customer service
  wordings: [please add a phone number, wish there was live chat, email is the only way to contact them, give us someone
      to call, need a hotline for urgent problem, add a contact option, a chat window would save days, 'can''t find any
      contact details, please publish some']
offer more payment methods:
  part: support_money
  kind: request
  heading: billing
  wordings: [please add more payment options, wish I could pay in instalments, let me use a bank transfer, would buy if
      they took digital wallets, need cash on delivery in my country, more ways to pay please, credit card is the only option,
    support local payment methods]
offer delivery time slots:
  part: support_money
  kind: request
  heading: delivery
  wordings: [let me choose a delivery time, wish they gave a narrower window, eight to six is not a slot, evening delivery
      would help, please make possible select the hour, add weekend drop-offs, took a day off since you can't pick a time,
    scheduled delivery please]
offer more flexible plans:
  part: support_money
  kind: request
  heading: subscription
  wordings: [wish there was a cheaper plan, let me pause my membership, please offer pay as you go, monthly option instead
      of annual would be nice, need small package for who use little, add a family plan, I'd pay for just the part I use,
    a no-contract tier please]
reward loyal customers:
  part: support_money
  kind: request
  heading: loyalty
  wordings: [they should reward loyal customers, best deals only go to new sign-ups, ten years with them counts for nothing,
    a stamp card would be nice, please give discount for old clients, start a loyalty scheme, give existing members the
      same offer, regulars deserve a perk]
