name: Hidetsugu Consumes All // Vessel of the All-Consuming
faces:
- name: Hidetsugu Consumes All
  type: Enchantment - Saga
  cost: '{1}{B}{R}'
  abilities:
  - kind: triggered
    effects:
    - kind: destroy
      what:
        kind: filter
        all: [permanent]
        none: [Land]
        bounds:
        - {stat: mana_value, relation: <=, amount: 1}
    'on':
    - {event: counters_put, subject: self, counter: lore, reaching: 1}
  - kind: triggered
    effects:
    - kind: move
      what: {kind: filter, zone: graveyard}
      to: exile
    'on':
    - {event: counters_put, subject: self, counter: lore, reaching: 2}
  - kind: triggered
    effects:
    - {kind: move, what: self, to: exile}
    - {kind: move, what: self, to: battlefield, transformed: true}
    'on':
    - {event: counters_put, subject: self, counter: lore, reaching: 3}
- name: Vessel of the All-Consuming
  type: Enchantment Creature - Ogre Shaman
  pt: 3/3
  colors: [black, red]
  keywords: [trample]
  abilities:
  - kind: triggered
    effects:
    - {kind: put_counters, counter: +1/+1}
    'on':
    - {event: damage, subject: self, per: subject}
  - kind: triggered
    effects:
    - {kind: end_game, outcome: lose, who: other}
    'on':
    - {event: damage, subject: self, other: players}
    condition:
      kind: compare
      left:
        kind: tally
        'on': {event: damage, subject: self, other: other}
        amounts: true
      relation: '>='
      right: 10
layout: transform
