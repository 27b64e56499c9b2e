id: untap-symbol-needs-tapped
title: An untapped permanent cannot pay the untap symbol
why: >-
  The first activation untaps the Sentry, so there is no second.
rules: [107.6]
editions: {from: 2026}
players:
  alice:
    battlefield: [{card: Safehold Sentry, tapped: true}, 6 Plains]
  bob: {}
script:
  - activate: Safehold Sentry
  - activate: Safehold Sentry
    illegal: true
  - resolve: all
expect:
  objects: {Safehold Sentry: {tapped: false, pt: 2/4}}
