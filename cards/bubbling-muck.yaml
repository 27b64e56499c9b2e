name: Bubbling Muck
type: Sorcery
cost: '{B}'
abilities:
- kind: spell
  effects:
  - kind: delay
    ability:
      kind: triggered
      effects:
      - kind: add_mana
        mana: [B]
        who: event_player
      'on':
      - event: tapped_for_mana
        subject:
          kind: filter
          all: [Swamp]
    duration: end_of_turn
    repeats: true
