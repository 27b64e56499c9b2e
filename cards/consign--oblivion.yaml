name: Consign // Oblivion
faces:
- name: Consign
  type: Instant
  cost: '{1}{U}'
  abilities:
  - kind: spell
    effects:
    - kind: move
      what: {kind: target}
      to: hand
    targets:
    - fits:
        kind: filter
        all: [permanent]
        none: [Land]
- name: Oblivion
  type: Sorcery
  cost: '{4}{B}'
  keywords: [aftermath]
  abilities:
  - kind: spell
    effects:
    - kind: discard
      amount: 2
      who: {kind: target}
    targets:
    - fits:
        kind: filter
        all: [opponent]
layout: aftermath
