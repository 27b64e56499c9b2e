name: Manabarbs
type: Enchantment
cost: '{3}{R}'
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 1, to: event_player}
  'on':
  - event: tapped_for_mana
    subject:
      kind: filter
      all: [Land]
