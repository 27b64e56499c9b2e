name: Khalni Hydra
type: Creature - Hydra
cost: '{G}{G}{G}{G}{G}{G}{G}{G}'
pt: 8/8
keywords: [trample]
abilities:
- kind: rule
  rule: costs_less
  cost:
    mana: '{G}'
    times:
      kind: count
      of:
        kind: filter
        all: [green, Creature]
        controller: you
  word: generic
  zone: stack
