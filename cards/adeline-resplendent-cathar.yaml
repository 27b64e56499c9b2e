name: Adeline, Resplendent Cathar
type: Legendary Creature - Human Knight
cost: '{1}{W}{W}'
pt: '*/4'
keywords: [vigilance]
abilities:
- kind: continuous
  changes:
  - kind: set_size
    power:
      kind: count
      of:
        kind: filter
        all: [Creature]
        controller: you
  defining: true
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Human
      type: Creature - Human
      pt: 1/1
      colors: [white]
    tapped: true
    against: opponents
  'on':
  - {event: attacks, player: you, per: batch}
