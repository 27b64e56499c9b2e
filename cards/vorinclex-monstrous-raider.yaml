name: Vorinclex, Monstrous Raider
type: Legendary Creature - Phyrexian Praetor
cost: '{4}{G}{G}'
pt: 6/6
keywords: [trample, haste]
abilities:
- kind: replace
  'on':
    event: counters_put
    subject:
      kind: filter
      any: [permanent, player]
    agent: you
  amount: {kind: times, factor: 2, of: that_much}
- kind: replace
  'on':
    event: counters_put
    subject:
      kind: filter
      any: [permanent, player]
    agent: opponents
  amount: {kind: half, of: that_much}
