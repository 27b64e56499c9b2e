name: Megrim
type: Enchantment
cost: '{2}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 2, to: event_player}
  'on':
  - {event: discards, player: opponents}
