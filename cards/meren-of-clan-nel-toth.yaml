name: Meren of Clan Nel Toth
type: Legendary Creature - Human Shaman
cost: '{2}{B}{G}'
pt: 3/4
abilities:
- kind: triggered
  effects:
  - {kind: put_counters, counter: experience, 'on': you}
  'on':
  - event: moves
    subject:
      kind: filter
      all: [Creature]
      controller: you
      but: self
    origin: battlefield
    destination: graveyard
- kind: triggered
  effects:
  - kind: if
    condition:
      kind: compare
      left:
        kind: stat
        stat: mana_value
        of: {kind: target}
      relation: <=
      right: {kind: counters_on, counter: experience, of: you}
    effects:
    - kind: move
      what: {kind: target}
      to: battlefield
    otherwise:
    - kind: move
      what: {kind: target}
      to: hand
  targets:
  - fits:
      kind: filter
      all: [Creature, card]
      zone: graveyard
      owner: you
  'on':
  - {event: step, player: you, step: end}
