- goal: book_table
  prompt: welcome
  today: 2027-03-01
  examples: |
    - I'd like to book a table
    - a table for [four](guests) [tomorrow](date)
    - can you reserve a [Thai](food) restaurant in [Leeds](city)
    - we want dinner for [two](guests) people in [Rome](city)
    - I'm looking for [Greek](food) food
- goal: book_room
  prompt: welcome
  today: 2027-03-01
  examples: |
    - I'd like to book a room
    - a [double](room) room for [three](nights) nights
    - I need a hotel in [Paris](city) on [Friday](date)
    - reserve a room for [two](guests) people for [five](nights) nights
    - somewhere to stay for [less than ninety euros](budget)
- goal: cancel_table
  prompt: welcome
  today: 2027-03-01
  examples: |
    - cancel my table
    - I want to cancel the table for [six](guests) on [Tuesday](date)
    - we don't need our restaurant booking in [York](city)
- goal: cancel_room
  prompt: welcome
  examples: |
    - cancel my room
    - please cancel the hotel in [Oslo](city)
    - I no longer need the [single](room) room
- goal: move
  prompt: welcome
  examples: |
    - move my booking from [Bath](old_city) to [Bristol](city)
    - change the reservation to [Milan](city) from [Naples](old_city)
    - can we switch to [Dublin](city) instead of [Cork](old_city)

- goal: inform
  prompt: ask_city
  examples: |
    - [London](city)
    - in [Berlin](city) please
- goal: inform
  prompt: ask_food
  examples: |
    - [Italian](food)
    - how about some [Indian](food) food
- goal: inform
  prompt: ask_room
  examples: |
    - a [twin](room) please
    - we need a [family](room) room
- goal: inform
  prompt: ask_guests
  examples: |
    - [five](guests)
    - there are [three](guests) of us
    - for [eight](guests) people
- goal: inform
  prompt: ask_nights
  examples: |
    - [two](nights)
    - just [four](nights) nights
- goal: inform
  prompt: ask_date
  today: 2027-03-01
  examples: |
    - on [the sixth of July](date)
    - make it [today](date)
- goal: inform
  prompt: ask_budget
  examples: |
    - [under a hundred pounds](budget)
    - something [around fifty euros](budget)
- goal: inform
  prompt: ask_name
  examples: |
    - [Ada Byron](name)
    - my name is [Tom Okafor](name)
    - it's under [Levy](name)

- goal: "yes"
  prompt: check(food=french)
  examples: |
    - yes
    - yeah that's right
    - yes [French](food)
- goal: "no"
  prompt: check(city=genoa)
  examples: |
    - no
    - that's wrong
    - no I said [Geneva](city)

- goal: ask(ask_phone)
  prompt: offer
  examples: |
    - what's the phone number
    - how do I call them
- goal: ask(ask_address)
  prompt: offer
  examples: |
    - can I have the address
    - where is it
- goal: ask(ask_price)
  prompt: offer
  examples: |
    - how much does it cost
    - and the price
- goal: ask(ask_parking)
  prompt: offer
  examples: |
    - is there parking
    - where can I park
- goal: goodbye
  prompt: anything_else
  examples: |
    - thank you goodbye
    - that's all thanks
    - nothing else bye
- goal: none
  prompt: welcome
  examples: |
    - what time does the match start
    - hold on someone is at the door
