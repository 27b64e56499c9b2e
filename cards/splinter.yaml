name: Splinter
type: Sorcery
cost: '{2}{G}{G}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: target}
    to: exile
  - kind: search
    fits:
      kind: filter
      all: [card]
      same_name: {kind: target}
    of:
      kind: controller_of
      of: {kind: target}
    also: [graveyard, hand]
    any_number: true
    thorough: true
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: exile}
  - kind: shuffle
    who:
      kind: controller_of
      of: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Artifact]
