name: Hardened Scales
type: Enchantment
cost: '{G}'
abilities:
- kind: replace
  'on':
    event: counters_put
    subject:
      kind: filter
      all: [Creature]
      controller: you
    counter: +1/+1
  amount:
    kind: sum
    of: [that_much, 1]
