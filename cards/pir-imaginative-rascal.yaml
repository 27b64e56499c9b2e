name: Pir, Imaginative Rascal
type: Legendary Creature - Human
cost: '{2}{G}'
pt: 1/1
abilities:
- kind: keyword
  name: partner
  quality: {kind: filter, named: 'Toothy, Imaginary Friend'}
- kind: replace
  'on':
    event: counters_put
    subject:
      kind: filter
      all: [permanent]
      controller:
        kind: filter
        all: [player]
        none: [opponent]
  amount:
    kind: sum
    of: [that_much, 1]
