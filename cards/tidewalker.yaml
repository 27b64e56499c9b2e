name: Tidewalker
type: Creature - Elemental
cost: '{2}{U}'
pt: '*/*'
abilities:
- kind: enters
  counters:
  - counter: time
    amount:
      kind: count
      of:
        kind: filter
        all: [Island]
        controller: you
- {kind: keyword, name: vanishing}
- kind: continuous
  changes:
  - kind: set_size
    power: {kind: counters_on, counter: time}
    toughness: {kind: counters_on, counter: time}
  defining: true
