name: Ruthless Ripper
type: Creature - Human Assassin
cost: '{B}'
pt: 1/1
keywords: [deathtouch]
abilities:
- kind: keyword
  name: morph
  cost:
    reveal:
      kind: choose
      of:
        kind: filter
        all: [black, card]
        zone: hand
        owner: you
- kind: triggered
  effects:
  - kind: lose_life
    amount: 2
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
  'on':
  - {event: turns_face_up, subject: self}
