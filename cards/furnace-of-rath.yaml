name: Furnace of Rath
type: Enchantment
cost: '{1}{R}{R}{R}'
abilities:
- kind: replace
  'on':
    event: damage
    other:
      kind: filter
      any: [permanent, player]
  amount: {kind: times, factor: 2, of: that_much}
