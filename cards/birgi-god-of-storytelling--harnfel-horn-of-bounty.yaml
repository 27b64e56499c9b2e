name: Birgi, God of Storytelling // Harnfel, Horn of Bounty
faces:
- name: Birgi, God of Storytelling
  type: Legendary Creature - God
  cost: '{2}{R}'
  pt: 3/3
  abilities:
  - kind: triggered
    effects:
    - kind: add_mana
      mana: [R]
      until_end_of_turn: true
    'on':
    - event: casts
      subject:
        kind: filter
        all: [spell]
        zone: stack
      player: you
  - kind: rule
    rule: activations_each_turn
    what:
      kind: filter
      all: [Creature]
      controller: you
    amount: 2
    word: boast
    condition: your_turn
- name: Harnfel, Horn of Bounty
  type: Legendary Artifact
  cost: '{4}{R}'
  abilities:
  - kind: activated
    effects:
    - kind: move
      what: {kind: top_of, count: 2}
      to: exile
    - {kind: remember, what: result}
    - kind: impose
      ability: {kind: permit, what: remembered}
    cost:
      discard:
        kind: choose
        of: {kind: filter, zone: hand, owner: you}
layout: modal_dfc
