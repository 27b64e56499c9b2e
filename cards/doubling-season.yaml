name: Doubling Season
type: Enchantment
cost: '{4}{G}'
abilities:
- kind: replace
  'on': {event: creates_tokens, player: you, by_effect: true}
  amount: {kind: times, factor: 2, of: that_much}
- kind: replace
  'on':
    event: counters_put
    subject:
      kind: filter
      all: [permanent]
      controller: you
    by_effect: true
  amount: {kind: times, factor: 2, of: that_much}
