name: Benalish Commander
type: Creature - Human Soldier
cost: '{3}{W}'
pt: '*/*'
abilities:
- kind: continuous
  changes:
  - kind: set_size
    power:
      kind: count
      of:
        kind: filter
        all: [Soldier]
        controller: you
    toughness:
      kind: count
      of:
        kind: filter
        all: [Soldier]
        controller: you
  defining: true
- kind: keyword
  name: suspend
  cost: {mana: '{X}{W}{W}'}
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Soldier
      type: Creature - Soldier
      pt: 1/1
      colors: [white]
  'on':
  - {event: counters_removed, subject: self, counter: time}
  zone: exile
