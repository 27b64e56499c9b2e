name: Inverted Iceberg // Iceberg Titan
faces:
- name: Inverted Iceberg
  type: Artifact
  cost: '{1}{U}'
  abilities:
  - kind: triggered
    effects:
    - {kind: mill}
    - {kind: draw}
    'on':
    - {event: moves, subject: self, destination: battlefield}
  - kind: keyword
    name: craft
    cost: {mana: '{4}{U}{U}'}
    amount: 1
    quality:
      kind: filter
      all: [Artifact]
- name: Iceberg Titan
  type: Artifact Creature - Golem
  pt: 6/6
  colors: [blue]
  abilities:
  - kind: triggered
    effects:
    - kind: may
      effects:
      - kind: pick
        options:
        - - kind: tap
            what: {kind: target}
        - - kind: untap
            what: {kind: target}
    targets:
    - fits:
        kind: filter
        any: [Artifact, Creature]
    'on':
    - {event: attacks, subject: self}
layout: transform
