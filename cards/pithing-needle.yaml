name: Pithing Needle
type: Artifact
cost: '{1}'
abilities:
- kind: enters
  effects:
  - {kind: name_card}
- kind: rule
  rule: cant_activate
  what:
    kind: filter
    all: [chosen name]
    either:
    - {kind: filter}
    - {kind: filter, zone: hand}
    - {kind: filter, zone: graveyard}
    - {kind: filter, zone: exile}
    - {kind: filter, zone: command}
    - {kind: filter, zone: library}
    - {kind: filter, zone: stack}
  word: nonmana
