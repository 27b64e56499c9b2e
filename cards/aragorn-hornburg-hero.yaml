name: Aragorn, Hornburg Hero
type: Legendary Creature - Human Soldier
cost: '{1}{R}{G}{W}'
pt: 4/4
abilities:
- kind: continuous
  what:
    kind: filter
    all: [attacking, Creature]
    controller: you
  changes:
  - kind: grant
    keywords: [first strike]
    abilities:
    - {kind: keyword, name: renown, amount: 1}
- kind: triggered
  effects:
  - kind: put_counters
    counter: +1/+1
    amount: {kind: counters_on, counter: +1/+1, of: affected}
    'on': subject
  'on':
  - event: damage
    subject:
      kind: filter
      all: [renowned, Creature]
      controller: you
    other: players
    combat: true
