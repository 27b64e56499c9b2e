name: Nest of Scarabs
type: Enchantment
cost: '{2}{B}'
abilities:
- kind: triggered
  effects:
  - kind: create_token
    face:
      name: Insect
      type: Creature - Insect
      pt: 1/1
      colors: [black]
    amount: that_much
  'on':
  - event: counters_put
    subject:
      kind: filter
      all: [Creature]
    counter: -1/-1
    agent: you
    per: subject
