name: Kellan, the Fae-Blooded // Birthright Boon
faces:
- name: Kellan, the Fae-Blooded
  type: Legendary Creature - Human Faerie
  cost: '{2}{R}'
  pt: 2/2
  keywords: [double strike]
  abilities:
  - kind: continuous
    what:
      kind: filter
      all: [Creature]
      controller: you
      but: self
    changes:
    - kind: modify
      power:
        kind: count
        of:
          kind: filter
          any: [Aura, Equipment]
          attached_to: self
- name: Birthright Boon
  type: Sorcery - Adventure
  cost: '{1}{W}'
  abilities:
  - kind: spell
    effects:
    - kind: search
      fits:
        kind: filter
        all: [card]
        any: [Aura, Equipment]
    - {kind: remember, what: result}
    - {kind: move, what: remembered, to: hand}
    - {kind: shuffle}
layout: adventure
