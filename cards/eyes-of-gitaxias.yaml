name: Eyes of Gitaxias
type: Sorcery
cost: '{2}{U}'
abilities:
- kind: spell
  effects:
  - {kind: incubate, counters: 3}
  - {kind: draw}
