name: Shatterstorm
type: Sorcery
cost: '{2}{R}{R}'
abilities:
- kind: spell
  effects:
  - kind: destroy
    what:
      kind: filter
      all: [Artifact]
    regenerate: false
