name: Shalai, Voice of Plenty
type: Legendary Creature - Angel
cost: '{3}{W}'
pt: 3/4
keywords: [flying]
abilities:
- {kind: rule, rule: has_keyword, what: you, word: hexproof}
- kind: continuous
  what:
    kind: filter
    controller: you
    either:
    - kind: filter
      all: [Planeswalker]
    - kind: filter
      all: [Creature]
      but: self
  changes:
  - kind: grant
    keywords: [hexproof]
- kind: activated
  effects:
  - kind: put_counters
    counter: +1/+1
    'on':
      kind: filter
      all: [Creature]
      controller: you
  cost: {mana: '{4}{G}{G}'}
