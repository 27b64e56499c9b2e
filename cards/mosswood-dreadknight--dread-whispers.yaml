name: Mosswood Dreadknight // Dread Whispers
faces:
- name: Mosswood Dreadknight
  type: Creature - Human Knight
  cost: '{1}{G}'
  pt: 3/2
  keywords: [trample]
  abilities:
  - kind: triggered
    effects:
    - kind: impose
      ability:
        kind: permit
        what: subject
        spells_only: true
        fits:
          kind: filter
          all: [Adventure]
          owner: you
      duration: end_of_your_next_turn
    'on':
    - {event: moves, subject: self, origin: battlefield, destination: graveyard}
- name: Dread Whispers
  type: Sorcery - Adventure
  cost: '{1}{B}'
  abilities:
  - kind: spell
    effects:
    - {kind: draw}
    - {kind: lose_life, amount: 1}
layout: adventure
