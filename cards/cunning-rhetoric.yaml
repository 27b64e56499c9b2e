name: Cunning Rhetoric
type: Enchantment
cost: '{2}{B}'
abilities:
- kind: triggered
  effects:
  - kind: move
    what: {kind: top_of, of: event_player}
    to: exile
  - {kind: remember, what: result}
  - kind: impose
    ability:
      kind: permit
      what: remembered
      terms: {any_mana: color}
    duration: forever
  'on':
  - event: attacks
    other:
      kind: together
      of:
      - you
      - kind: filter
        all: [Planeswalker]
        controller: you
    player: opponents
    per: batch
