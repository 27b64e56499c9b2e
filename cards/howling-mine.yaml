name: Howling Mine
type: Artifact
cost: '{2}'
abilities:
- kind: triggered
  effects:
  - {kind: draw, who: event_player}
  'on':
  - {event: step, step: draw}
  condition:
    kind: is
    of: self
    fits:
      kind: filter
      none: [tapped]
