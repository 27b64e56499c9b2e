name: Underworld Dreams
type: Enchantment
cost: '{B}{B}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 1, to: event_player}
  'on':
  - {event: draws, player: opponents}
