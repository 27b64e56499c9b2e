name: Black Market
type: Enchantment
cost: '{3}{B}{B}'
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: charge}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
    origin: battlefield
    destination: graveyard
- kind: triggered
  effects:
  - kind: add_mana
    mana: [B]
    amount: {kind: counters_on, counter: charge}
  'on':
  - {event: step, player: you, step: main1}
