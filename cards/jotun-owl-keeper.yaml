name: Jötun Owl Keeper
type: Creature - Giant
cost: '{2}{W}'
pt: 3/3
abilities:
- kind: keyword
  name: cumulative upkeep
  cost: {mana: '{W/U}'}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Bird
      type: Creature - Bird
      pt: 1/1
      colors: [white]
      keywords: [flying]
    amount: {kind: counters_on, counter: age}
  'on':
  - {event: moves, subject: self, origin: battlefield, destination: graveyard}
