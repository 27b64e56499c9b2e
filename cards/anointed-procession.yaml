name: Anointed Procession
type: Enchantment
cost: '{3}{W}'
abilities:
- kind: replace
  'on': {event: creates_tokens, player: you, by_effect: true}
  amount: {kind: times, factor: 2, of: that_much}
