# What is said beside the publishers' boxes, and of our own variants; model-written.
version: 1
examples:
  - intent: report
    when: result
    lines: |
      the spies were {spy} and {spy}
      {spy} and {spy} were the spies
      it was {spy} and {spy}
      spies: {spy} and {spy}
      {spy} and {spy} had the password
      {spy} was with {spy}
      {spy} and {spy:I} were the spies
      it was {spy:me} and {spy}
      the spies were {spy} and the {spy:booklet}
      so it was {spy} and {spy}
      the pair was {spy} and {spy}
      {spy} and {spy} were spies
      the word was {other} and the spies were {spy} and {spy}
      turns out it was {spy} and {spy}
      our spies were {spy} and {spy}
      it was {spy} and {spy} all along
      {finder} {unmasked:found} them
      {finder} {unmasked:got} them both
      {finder} {unmasked:got it}
      {finder} and {finder} {unmasked:found} them
      {finder} {unmasked:unmasked} the spies
      {finder} {unmasked:caught} them
      they got {unmasked:caught} by {finder}
      {unmasked:busted} by {finder} and {finder}
      only {finder} {unmasked:got it right}
      {finder} {unmasked:guessed} both
      two points for {finder}
      {finder} scores
      {finder} and {finder} score
      {finder} wins the round
      {finder} {unmasked:nailed it}
      {finder} {unmasked:spotted} both spies
      {finder} and {finder} both {unmasked:got it}
      {finder} {unmasked:got it} but {name} didn't
      {finder} {unmasked:got them}, {finder} too
      {finder} {unmasked:rumbled} us
      {finder} {unmasked:pointed at both} of them
      {finder:I} {unmasked:found} both spies
      it was {finder} who {unmasked:found} them
      {finder} {unmasked:was right}
      {finder} {unmasked:figured} them out
      give {finder} two points
      {finder} {unmasked:worked it out}
      {finder} and {finder} {unmasked:sussed} them
      {finder} {unmasked:saw through} them
      {finder} {unmasked:unmasked} {spy} and {spy}
      {finder} {unmasked:caught} {spy} and {spy}
      {finder} and {finder} {unmasked:found} {spy} and {spy}
      {spy} and {spy} got {unmasked:caught} by {finder}
      {finder} {unmasked:guessed} it was {spy} and {spy}
      {spy} and {spy} were {unmasked:busted} by {finder} and {finder}
      {finder} pointed at {spy} and {spy} and {unmasked:was right}
      {finder} {unmasked:worked out} that {spy} and {spy} were the spies
      they {met:found each other}
      the spies {met:found each other}
      we {met:found each other}
      they {met:pointed at each other}
      the spies {met:win}
      the spies {met:score}
      {met:mission accomplished}
      they {met:linked up}
      they {met:recognised each other}
      they {met:pulled it off}
      two points for {met:the spies}
      they {met:made contact}
      they {met:got each other}
      they {met:picked one another}
      they {missed:missed each other}
      they {missed:didn't find each other}
      the spies {missed:missed}
      we {missed:missed each other}
      they {missed:got it wrong}
      one of them {missed:got it wrong}
      they {missed:never linked up}
      the spies {missed:failed}
      {missed:not even them}
      they {missed:picked the wrong people}
      they {missed:did not recognise each other}
      {safe:nobody} found them
      {safe:no one} caught them
      {safe:nobody} got them
      {safe:nobody}
      {safe:no one}
      the innocents {safe:got it wrong}
      the rest of us {safe:had no idea}
      {safe:without getting} caught
      {safe:nobody} got both
      {name} {safe:only got one}
      {name} and {name} {safe:were wrong}
      {safe:nobody} unmasked them
      {safe:none of us} guessed
      {safe:neither did} the others
      they {safe:weren't caught}
      {safe:nobody} else
      {safe:nobody} spotted us
      {spy} and {spy} {met:found each other}
      {spy} and {spy} {met:pointed at each other}
      the spies {spy} and {spy} {met:linked up}
      {spy} and {spy} {met:recognised one another}
      {met:mission accomplished} for {spy} and {spy}
      {spy} and {spy:I} {met:found each other}
      {spy} {met:found the} {spy:booklet}
      {spy} and {spy} {met:got each other}
      {met:spies win}, {spy} and {spy}
      {spy} and {spy} {met:matched up}
      {spy} and {spy} {met:picked each other}
      {spy} and {spy} {met:connected}
      {spy} and {spy} {missed:missed each other}
      {spy} and {spy} {missed:didn't find each other}
      the spies {spy} and {spy} {missed:failed} to link up
      {spy} found {spy} but {missed:not the other way round}
      {spy} and {spy} {missed:never found each other}
      {spy} and {spy:I} {missed:missed each other}
      the spies got {unmasked:caught}
      they were {unmasked:found out}
      we {unmasked:got} them both
      {spy} and {spy} got {unmasked:busted}
      the innocents {unmasked:found} them
      {missed:everyone got it wrong}
      {missed:everybody missed}
      {missed:nobody found anything}
      {missed:nobody found anybody}
      {missed:signals jammed}
      {missed:one point for the innocents}
      {missed:we all got it wrong}
      {missed:everyone was wrong}
      {safe:nobody} got it, {missed:not even them}
      {missed:total flop}
      {missed:we all blew it}
      {missed:nobody got anything right}
      spies: {spy} and {spy} but {finder} {unmasked:rumbled} us
      result: {missed:everyone got it wrong} but it was {spy} and {spy}
      {missed:we all blew it}, so the spies were {spy} and {spy}
      {safe:nobody} got it, {missed:not even them}, our spies were {spy} and {spy}
      the word was {other} and the spies were {spy} and {spy}, so {finder} {unmasked:got it} but {name} didn't
      the spies {met:win}, it was {spy} and {spy} all along
      {spy} and {spy} {met:pointed at each other} and {safe:nobody} unmasked them
      the pair was {spy} and {spy} and only {finder} {unmasked:got it right}
      {finder} {unmasked:got it}, {spy} and {spy} {missed:never found each other}
      {missed:nobody got anything right} and {spy} and {spy} had the password
      {name} and {name} {safe:were wrong}, {spy} and {spy} {missed:missed each other}
      this time {spy} and {spy} were spies, {missed:nobody found anybody}
      {missed:nobody found anybody} and the pair was {spy} and {spy}
      {spy} and {spy} were the spies. {safe:nobody} got it, {missed:not even them}
      it was {spy:me} and {spy}, {missed:not even them}, {safe:nobody} found them
      the pair was {spy} and {spy}. {missed:everyone was wrong}
      {finder} and {finder} score and {name} got it wrong
      {correction:correction}: {finder} {unmasked:rumbled} us
      so the result, {spy} and {spy} were the spies, so {missed:everyone got it wrong}
      it was {spy:me} and {spy}, they {met:picked one another}
      {spy} and {spy:I} were the spies but they {missed:never linked up}, so {name} and {name} {safe:were wrong}
      {safe:nobody} got both and {spy} and {spy} {met:connected}
      {finder} {unmasked:nailed it} and our spies were {spy} and {spy}
      {spy} and {spy} {met:recognised one another} and {safe:none of us} guessed
      the spies were {spy} and {spy}, {met:mission accomplished}
      the pair was {spy} and {spy}, so {missed:nobody found anybody}
      turns out it was {spy} and {spy}, {safe:nobody}. they {missed:missed each other}
      {spy} and {spy:I} {missed:missed each other}, so {safe:nobody} got both
      {missed:nobody found anybody}, so turns out it was {spy} and {spy}
      turns out it was {spy} and {spy}, they {met:got each other}
      so it was {spy} and {spy} and the spies {met:score}
      {spy} and {spy} were spies and {safe:nobody}. the spies {missed:failed}
      {safe:nobody} got both, {spy} and {spy} {missed:never found each other}
      {missed:everybody missed} and our spies were {spy} and {spy}
      {spy} was with {spy}. {finder} {unmasked:guessed} both
      yes, spies: {spy} and {spy} and the innocents {safe:got it wrong} but {missed:not even them}
      it was {spy:me} and {spy}. {missed:we all got it wrong}
      {finder} {unmasked:got} them both, {spy} and {spy} {missed:missed each other}
      {missed:we all blew it}, so {spy} was with {spy}
      the spies were {spy} and the {spy:booklet}, they {met:picked one another}, so {safe:neither did} the others
      it was {finder} who {unmasked:found} them, spies: {spy} and {spy}
      {spy} and {spy} were spies but {finder} and {finder} {unmasked:sussed} them
      {spy} was with {spy}, so the rest of us {safe:had no idea} but two points for {met:the spies}
      {name} {safe:only got one}, so {spy} found {spy} but {missed:not the other way round}
      end of the round, {spy} found {spy} but {missed:not the other way round}. {safe:nobody} got them
      {finder} {unmasked:worked it out}, so {name} got it wrong
      the word was {other} and the spies were {spy} and {spy} and they {met:found each other}
      it was {spy} and {spy} all along, so {finder} {unmasked:rumbled} us
      the word was {other} and the spies were {spy} and {spy} and {finder} wins the round
      the word was {other} and the spies were {spy} and {spy}, so they {met:made contact}
      so the result, {missed:we all blew it}, {spy} was with {spy}
      {spy} and {spy} {met:got each other}, so {safe:nobody} got them
      {spy} and {spy} {missed:didn't find each other}, so they {safe:weren't caught}
      we {met:found each other} and the word was {other} and the spies were {spy} and {spy}
      it was {spy} and {spy} all along, {finder:I} {unmasked:found} both spies
      {correction:correction}: {finder} wins the round
      it was {spy} and {spy}, so {finder} {unmasked:got them}, {finder} too
      it was {spy:me} and {spy} and they {safe:weren't caught}, so we {met:found each other}
      {spy} and {spy} {met:connected} and {safe:nobody} got them
      note that {finder} {unmasked:was right}. it was {spy} and {spy}
      {missed:nobody found anybody} and {spy} and {spy} had the password
      {spy} found {spy} but {missed:not the other way round}, so the rest of us {safe:had no idea}
      they got {unmasked:caught} by {finder}. {name} only got one
      {finder:I} {unmasked:found} both spies but it was {spy} and {spy}
      {spy} and {spy:I} were the spies but they {met:picked one another}, {safe:without getting} caught
      {unmasked:busted} by {finder} and {finder}, so they {met:recognised each other}
      {finder} {unmasked:guessed} both. {spy} and {spy} {met:connected}
      {spy} and {spy:I} were the spies, they {met:recognised each other}
      {finder} {unmasked:guessed} both, so straight away
      they {safe:weren't caught} but it was {spy} and {spy}
      {spy} and {spy} had the password, they {met:got each other}, so {safe:nobody} unmasked them
      {safe:nobody} found them, {spy} and {spy} {missed:missed each other}
      spies: {spy} and {spy}, so {finder} {unmasked:got them}, {finder} too
      {spy} was with {spy} and {finder} {unmasked:was right}
      the spies {met:score} and {spy} and {spy:I} were the spies
      {spy} and {spy} were spies, {finder} {unmasked:got it} but {name} didn't
      it was {spy:me} and {spy} and the spies {missed:failed}, {safe:nobody} else
      {spy} and {spy} {missed:never found each other} and {safe:nobody} unmasked them
      {finder} pointed at {spy} and {spy} and {unmasked:was right} but straight away
      the innocents {safe:got it wrong}. {spy} and {spy} {missed:missed each other}
      it was {spy:me} and {spy}, we {missed:missed each other} and {safe:nobody} spotted us
      {missed:signals jammed}, it was {spy} and {spy}
      they {met:linked up} and {spy} and {spy} were spies
      turns out it was {spy} and {spy}, so we {met:found each other}
      the word was {other} and the spies were {spy} and {spy}, {finder} {unmasked:nailed it}
      it was {spy} and {spy}, the innocents {safe:got it wrong} and they {met:linked up}
      spies: {spy} and {spy} and the rest of us {safe:had no idea}, they {missed:did not recognise each other}
      our spies were {spy} and {spy} and they {met:picked one another}
      {safe:none of us} guessed. {met:mission accomplished} for {spy} and {spy}
      {safe:nobody} got it, {missed:not even them} and it was {spy:me} and {spy}
      {spy} and {spy} were the spies, {name} and {name} {safe:were wrong}, so the spies {missed:missed}
      {finder} {unmasked:worked out} that {spy} and {spy} were the spies, as usual
      {correction:no} {spy} and {spy:I} {met:found each other}
      {finder} {unmasked:got} them both and spies: {spy} and {spy}
      {spy} found {spy} but {missed:not the other way round} and {safe:nobody} unmasked them
      {spy} and {spy:I} were the spies, so {safe:nobody} but they {missed:picked the wrong people}
      the spies were {spy} and the {spy:booklet}, {unmasked:busted} by {finder} and {finder}
      {safe:nobody} got both, {spy} and {spy:I} {met:found each other}
      we {met:found each other}, so the spies were {spy} and {spy}
      spies: {spy} and {spy}, so {finder} and {finder} both {unmasked:got it}
      note that {safe:neither did} the others and {spy} and {spy:I} {missed:missed each other}
      they {met:linked up} but it was {spy} and {spy} all along
      {missed:nobody found anything}, {spy} and {spy} were the spies
      {correction:actually} {finder} {unmasked:guessed} both
      they {met:pulled it off} and {spy} and {spy} were spies
      turns out it was {spy} and {spy}, the spies {met:found each other} and {safe:nobody} got them
      okay so {safe:no one} and {spy} and {spy} {met:picked each other}
      {spy} and {spy:I} {missed:missed each other}, {name} and {name} {safe:were wrong}
      the spies were {spy} and {spy} but the spies {met:found each other}
      the spies were {spy} and {spy} and {finder} and {finder} score
      {correction:correction}: give {finder} two points
      {name} {safe:only got one} and {spy} and {spy} {met:picked each other}
      {correction:sorry}, {met:mission accomplished} for {spy} and {spy}
      our spies were {spy} and {spy} and the spies {met:score}, the innocents {safe:got it wrong}
      {spy} and {spy:I} {missed:missed each other}. {name} and {name} {safe:were wrong}
      it was {spy} and {spy} all along, so {finder} scores
      our spies were {spy} and {spy} and {finder} {unmasked:guessed} both
      {correction:sorry}, {spy} {met:found the} {spy:booklet}
      {spy} and {spy} had the password, {finder} {unmasked:nailed it}
      result: spies: {spy} and {spy}, {safe:none of us} guessed
      only {finder} {unmasked:got it right}. {name} got it wrong
      {finder} and {finder} score, the word was {other}
      it was {spy} and {spy}. the spies {met:found each other}
      {spy} and {spy:I} were the spies. two points for {met:the spies}
      {missed:we all got it wrong} but the spies were {spy} and {spy}
      they {safe:weren't caught} and {spy} was with {spy}
      it was {spy:me} and {spy} but the innocents {safe:got it wrong}
      it was {spy} and {spy} and they {met:recognised each other}
      {safe:nobody} found them, spies: {spy} and {spy}
      {spy} and {spy} were spies, they {missed:got it wrong}, so the innocents {safe:got it wrong}
      they {met:got each other}, {finder} and {finder} score
      {spy} and {spy} {met:recognised one another}, the rest of us {safe:had no idea}
      it was {spy} and {spy} all along, {finder} wins the round
      {finder} {unmasked:caught} {spy} and {spy}, so as usual
      the word was {other} and the spies were {spy} and {spy} and {finder} and {finder} both {unmasked:got it}
      yes, {spy} and {spy} were spies, give {finder} two points
      the pair was {spy} and {spy}, so {finder} {unmasked:found} them
      {met:mission accomplished} for {spy} and {spy} and {finder} {unmasked:figured} them out
      {finder} {unmasked:unmasked} {spy} and {spy} but the word was {other}
      the spies were {spy} and the {spy:booklet} but {finder:I} {unmasked:found} both spies
      the word was {other} and the spies were {spy} and {spy}. they {missed:did not recognise each other}. {safe:nobody} found them
      the pair was {spy} and {spy}, they {met:got each other}, {name} and {name} {safe:were wrong}
      it was {spy} and {spy} and they {met:linked up}, {safe:nobody} else
      the spies were {spy} and {spy}, {safe:none of us} guessed
      the spies were {spy} and the {spy:booklet} and the spies {met:score} and {safe:nobody} unmasked them
      {correction:actually} spies: {spy} and {spy}
      right, {finder} scores and they {met:pulled it off}
      {correction:correction}: they {met:linked up}
      so it was {spy} and {spy}, they {met:pulled it off}
      spies: {spy} and {spy}, so {missed:nobody got anything right}
      {finder} and {finder} {unmasked:found} {spy} and {spy}. straight away
      the word was {other} and the spies were {spy} and {spy} and {finder} {unmasked:got it}
      turns out it was {spy} and {spy}, {finder} {unmasked:spotted} both spies
      this time {spy} and {spy} were {unmasked:busted} by {finder} and {finder} but {name} only got one
      {spy} and {spy} {missed:didn't find each other} and {finder} and {finder} {unmasked:sussed} them
      {name} {safe:only got one} but the spies were {spy} and the {spy:booklet}
      they got {unmasked:caught} by {finder}, well played
      the spies were {spy} and {spy} and it was {finder} who {unmasked:found} them
      the pair was {spy} and {spy}, the spies {missed:failed}, so {safe:nobody} spotted us
      {correction:no} wait, {finder} {unmasked:was right}
      it was {spy} and {spy} and {missed:everybody missed}
      {spy} and {spy} were {unmasked:busted} by {finder} and {finder}, well played
      our spies were {spy} and {spy} and {name} and {name} {safe:were wrong}
      end of the round, it was {spy:me} and {spy}. give {finder} two points
      {spy} and {spy:I} were the spies and {finder} {unmasked:pointed at both} of them
      {spy} and {spy} {missed:missed each other}. {safe:no one} caught them
      {safe:nobody} got them, the pair was {spy} and {spy}
      {safe:nobody} unmasked them but our spies were {spy} and {spy}
      yes, {spy} and {spy} had the password, one of them {missed:got it wrong}, the rest of us {safe:had no idea}
      {spy} and {spy} had the password and {met:mission accomplished}
      {met:mission accomplished} for {spy} and {spy} and it was {finder} who {unmasked:found} them
      they {missed:didn't find each other} and {finder} {unmasked:worked it out}
      {finder} and {finder} {unmasked:found} {spy} and {spy} but not {name}
      the word was {other} and the spies were {spy} and {spy}. {finder} and {finder} both {unmasked:got it}
      {spy} and {spy} had the password but the innocents {safe:got it wrong}, so the spies {met:win}
      {finder} {unmasked:rumbled} us, so {spy} and {spy} had the password
      our spies were {spy} and {spy}, {finder} and {finder} both {unmasked:got it}
      turns out it was {spy} and {spy} but {finder} {unmasked:pointed at both} of them
      {spy} and {spy} were spies and {finder} {unmasked:got them}, {finder} too
      {spy} and {spy:I} were the spies, so {finder} {unmasked:nailed it}
      {spy} and {spy} were the spies and {finder} {unmasked:worked it out}
      the pair was {spy} and {spy} and two points for {met:the spies}
      {correction:no} it was {spy} and {spy}
      result: {spy} was with {spy}. they {met:linked up}
      {correction:my mistake}, {missed:we all got it wrong}
      {spy} was with {spy} and {finder} {unmasked:found} them
      {spy} and {spy:I} were the spies, so {missed:everybody missed}
      {spy} and {spy} were the spies and the spies {missed:missed} and {safe:nobody} else
      the spies were {spy} and the {spy:booklet} and {missed:we all blew it}
      {safe:nobody} got it, {missed:not even them} but spies: {spy} and {spy}
      {name} and {name} {safe:were wrong}, so {spy} and {spy} {met:got each other}
      {spy} and {spy} {met:pointed at each other}, {safe:nobody} found them
      they {safe:weren't caught}, {spy} was with {spy}
      {safe:nobody} found them and the spies {spy} and {spy} {missed:failed} to link up
      {finder:I} {unmasked:found} both spies but {name} only got one
      {missed:everybody missed}. the spies were {spy} and the {spy:booklet}
      {spy} and {spy} were the spies, so {safe:neither did} the others, they {missed:never linked up}
      {spy} and {spy} were spies but they {missed:missed each other}, {safe:no one}
      {finder} {unmasked:rumbled} us and {name} only got one
      it was {spy} and {spy} all along but {missed:not even them} and {safe:no one}
      the spies {spy} and {spy} {met:linked up}, {safe:no one}
      {spy} found {spy} but {missed:not the other way round} and {safe:nobody}
      result: {missed:we all blew it}, so it was {spy} and {spy}
      {safe:neither did} the others but {spy} and {spy} {missed:didn't find each other}
      {correction:correction}: {finder} {unmasked:saw through} them
      so it was {spy} and {spy}. {safe:nobody} got it, {missed:not even them}
      {finder} {unmasked:unmasked} the spies and turns out it was {spy} and {spy}
      the word was {other} and the spies were {spy} and {spy}, {safe:none of us} guessed, so {missed:not even them}
      {missed:everybody missed}, {spy} and {spy} were the spies
      result: turns out it was {spy} and {spy}, they {met:picked one another}
      the word was {other} and the spies were {spy} and {spy} and {finder} scores
      our spies were {spy} and {spy} but {finder} {unmasked:found} them
      it was {spy} and {spy} all along, {safe:nobody} got both
      it was {spy} and {spy}, it was {finder} who {unmasked:found} them
      our spies were {spy} and {spy}, the innocents {safe:got it wrong} and they {missed:got it wrong}
      the pair was {spy} and {spy}, so {missed:we all got it wrong}
      {missed:total flop}, so the pair was {spy} and {spy}
      {correction:correction}: two points for {met:the spies}
      {safe:no one} caught them. our spies were {spy} and {spy}
      it was {spy} and {spy} all along, {met:mission accomplished}
      {finder} and {finder} {unmasked:found} {spy} and {spy}. {name} got it wrong
      end of the round, {finder} and {finder} both {unmasked:got it}, so they {met:found each other}
      {spy} was with {spy} and {missed:everyone was wrong}
      spies: {spy} and {spy} and {finder} wins the round
      {finder} and {finder} {unmasked:found} {spy} and {spy}, {name} only got one
      {spy} and {spy:I} were the spies, {safe:nobody} found them
      the spies {spy} and {spy} {missed:failed} to link up, they {safe:weren't caught}
      right, our spies were {spy} and {spy} and one of them {missed:got it wrong} and {safe:nobody} unmasked them
      right, spies: {spy} and {spy} but {safe:nobody} found them, so they {missed:never linked up}
      {spy} was with {spy}. they {missed:didn't find each other} and {safe:no one}
      okay so {spy} and {spy:I} were the spies, they {met:made contact}
      {missed:we all got it wrong} but so it was {spy} and {spy}
      the spies were {spy} and the {spy:booklet} and they {missed:got it wrong}. {name} {safe:only got one}
      the spies were {spy} and the {spy:booklet}, so give {finder} two points
      {finder} and {finder} both {unmasked:got it}, the spies were {spy} and {spy}
      the spies were {spy} and the {spy:booklet}, {finder} and {finder} {unmasked:found} them
      okay so {finder} {unmasked:guessed} it was {spy} and {spy}, well played
      {spy} {met:found the} {spy:booklet} and two points for {finder}
      {spy} and {spy:I} {met:found each other}. {safe:nobody}
      {spy} and {spy} had the password, the spies {missed:failed} and {safe:nobody} spotted us
      right, {finder} {unmasked:got it} but {name} didn't. {name} only got one
      {correction:no} {finder} and {finder} both {unmasked:got it}
      it was {spy:me} and {spy}, so {finder} {unmasked:figured} them out
      {finder} {unmasked:worked it out}, the word was {other}
      {safe:nobody} but {spy} found {spy} but {missed:not the other way round}
      two points for {finder} but {name} got it wrong
      yes, {safe:nobody} got both, {spy} and {spy} {met:got each other}
      {spy} and {spy} were spies but they {met:picked one another}
      okay so the spies were {spy} and {spy} and {finder} {unmasked:got it}
      turns out it was {spy} and {spy} but {finder} {unmasked:saw through} them
      {correction:actually} {spy} and {spy} {missed:never found each other}
      {missed:nobody found anything}, the pair was {spy} and {spy}
      the spies were {spy} and the {spy:booklet}. {finder} and {finder} {unmasked:found} them
      {safe:nobody} unmasked them and {spy} and {spy} {missed:didn't find each other}
      {finder} {unmasked:unmasked} the spies, so the word was {other}
      {correction:correction}: the spies {spy} and {spy} {met:linked up}
      {correction:my mistake}, {unmasked:busted} by {finder} and {finder}
      it was {spy} and {spy} all along. they got {unmasked:caught} by {finder}
      {missed:everyone was wrong}, so it was {spy} and {spy}
      {spy} and {spy} {met:got each other} but {finder} {unmasked:nailed it}
      {spy} and {spy} were spies. they {met:got each other}, so {safe:nobody}
      spies: {spy} and {spy} and {safe:without getting} caught
      {finder} and {finder} {unmasked:found} {spy} and {spy} and {name} only got one
      {spy} and {spy:I} were the spies, {finder} {unmasked:got them}, {finder} too
      {missed:everyone was wrong}. spies: {spy} and {spy}
      {missed:we all got it wrong}, it was {spy} and {spy}
      it was {spy:me} and {spy}, so they {met:pulled it off}
      it was {spy:me} and {spy}, {safe:nobody}, {missed:not even them}
      the word was {other} and the spies were {spy} and {spy} but {safe:nobody} found them and the spies {met:win}
      {spy} was with {spy}, so they {met:pointed at each other} and the innocents {safe:got it wrong}
      our spies were {spy} and {spy} and we {met:found each other}
      they {met:recognised each other}, {finder} {unmasked:was right}
      {finder} {unmasked:nailed it}, straight away
      {finder} {unmasked:pointed at both} of them. they {met:pointed at each other}
      {missed:nobody found anybody} but it was {spy} and {spy} all along
      turns out it was {spy} and {spy} but {met:mission accomplished}, so {safe:none of us} guessed
      {spy} was with {spy}. {finder} {unmasked:worked it out}
      {correction:my mistake}, two points for {met:the spies}
      it was {spy:me} and {spy} and {missed:signals jammed}
      {missed:signals jammed}, {spy} was with {spy}
      this time {finder} wins the round and the word was {other} and the spies were {spy} and {spy}
      yes, our spies were {spy} and {spy}, so {finder} and {finder} both {unmasked:got it}
      {finder} {unmasked:unmasked} {spy} and {spy}. as usual
      turns out it was {spy} and {spy} but {finder} {unmasked:caught} them
      {spy} was with {spy} but {finder} {unmasked:pointed at both} of them
      {safe:without getting} caught and {spy} and {spy} {missed:didn't find each other}
      {correction:actually} {safe:nobody} got it, {missed:not even them}
      {spy} and {spy} were spies but they got {unmasked:caught} by {finder}
      result: {name} and {name} {safe:were wrong}. the spies {spy} and {spy} {missed:failed} to link up
      our spies were {spy} and {spy} and it was {finder} who {unmasked:found} them
      right, {finder} {unmasked:figured} them out, so not {name}
      the spies were {spy} and {spy} but {safe:nobody} unmasked them. they {missed:never linked up}
      it was {spy} and {spy}, {finder} {unmasked:got them}, {finder} too
      {safe:nobody} got it, {missed:not even them}, {spy} and {spy} had the password
      the spies were {spy} and the {spy:booklet}. they {met:pulled it off}. the innocents {safe:got it wrong}
      {spy} and {spy} {met:recognised one another}, {safe:nobody} got them
      {correction:no} wait, {missed:one point for the innocents}
      {correction:actually} they got {unmasked:caught} by {finder}
      we {met:found each other}, the word was {other} and the spies were {spy} and {spy}
      the spies {spy} and {spy} {missed:failed} to link up but {safe:no one}
      it was {spy} and {spy}, {finder} {unmasked:figured} them out
      {spy} and {spy:I} {met:found each other}. {safe:nobody} got both
      {finder} and {finder} both {unmasked:got it} but {spy} was with {spy}
      {finder} {unmasked:got it} and straight away
      only {finder} {unmasked:got it right} but they {met:recognised each other}
      it was {spy:me} and {spy} and {safe:nobody} got both, so they {missed:missed each other}
      {correction:my mistake}, we {met:found each other}
      turns out it was {spy} and {spy}. the innocents {safe:got it wrong} and {missed:not even them}
      {safe:neither did} the others but {spy} and {spy:I} {met:found each other}
      our spies were {spy} and {spy} and the spies {met:score}. {name} and {name} {safe:were wrong}
      the pair was {spy} and {spy}, so {missed:everybody missed}
      {spy} and {spy} were spies, so the spies {met:win}
      {spy} and {spy} {met:got each other} and {safe:none of us} guessed
      {spy} and {spy} were the spies but {finder} {unmasked:found} them
      {spy} and {spy} {missed:didn't find each other}, {safe:nobody} else
      it was {spy} and {spy} all along, one of them {missed:got it wrong} but {name} and {name} {safe:were wrong}
      the spies {met:win} and {spy} and {spy:I} were the spies
      note that {spy} and {spy} {missed:didn't find each other}, {safe:nobody} found them
      it was {spy:me} and {spy}. they {met:pointed at each other}
      turns out it was {spy} and {spy}, two points for {met:the spies}
      {safe:nobody} and it was {spy:me} and {spy}
      {spy} was with {spy}, {finder} {unmasked:found} them
      {spy} and {spy} got {unmasked:caught} by {finder}, so well played
      {safe:no one} caught them, {spy} found {spy} but {missed:not the other way round}
      {safe:no one} caught them, {spy} and {spy:I} {missed:missed each other}
      our spies were {spy} and {spy}, so {finder} {unmasked:caught} them
      it was {spy:me} and {spy} but {safe:none of us} guessed and they {missed:didn't find each other}
      turns out it was {spy} and {spy} and they {met:found each other}
      it was {spy} and {spy} all along and {unmasked:busted} by {finder} and {finder}
      {safe:nobody} else and {spy} and {spy} {missed:never found each other}
      {missed:one point for the innocents} but the spies were {spy} and the {spy:booklet}
      our spies were {spy} and {spy} and they {safe:weren't caught} and they {missed:got it wrong}
      {safe:nobody} got both and {spy} and {spy:I} {missed:missed each other}
      {spy} was with {spy}, so {finder} and {finder} score
      so the result, {spy} and {spy:I} were the spies. they {met:recognised each other}
      okay so the spies were {spy} and the {spy:booklet} and {finder} {unmasked:found} them
      {spy} and {spy} were spies and {finder} {unmasked:figured} them out
      turns out it was {spy} and {spy}, {missed:not even them} and {safe:nobody} got them
      it was {spy:me} and {spy} and {safe:no one} caught them, so they {met:picked one another}
      {name} {safe:only got one}, so {spy} and {spy} {missed:missed each other}
      {finder} {unmasked:caught} them. the pair was {spy} and {spy}
      yes, give {finder} two points and straight away
      {correction:sorry}, only {finder} {unmasked:got it right}
      spies: {spy} and {spy} and {finder} {unmasked:saw through} them
      {spy} and {spy:I} were the spies, {safe:nobody} got both, they {missed:picked the wrong people}
      {correction:correction}: {spy} and {spy} {met:connected}
      {safe:nobody} and {spy} and {spy} {missed:never found each other}
      so the result, two points for {met:the spies}, so so it was {spy} and {spy}
      right, it was {spy} and {spy} all along. {finder} {unmasked:spotted} both spies
      our spies were {spy} and {spy}, {safe:nobody} unmasked them. the spies {met:found each other}
      {spy} and {spy} were {unmasked:busted} by {finder} and {finder} and the word was {other}
      {finder} pointed at {spy} and {spy} and {unmasked:was right}. {name} only got one
      the word was {other} and the spies were {spy} and {spy} but {safe:without getting} caught and they {missed:did not recognise each other}
      {finder} {unmasked:got them}, {finder} too, {spy} and {spy} were the spies
      {finder} {unmasked:caught} {spy} and {spy}, as usual
      turns out it was {spy} and {spy}, {finder} {unmasked:caught} them
      {finder} {unmasked:was right}, {name} only got one
      end of the round, they {met:made contact}, so {spy} and {spy} had the password
      {spy} and {spy:I} were the spies and {safe:nobody} else but they {missed:did not recognise each other}
      they {met:pointed at each other}, the word was {other} and the spies were {spy} and {spy}
      the word was {other} and the spies were {spy} and {spy}. {finder} {unmasked:found} them
      {safe:nobody}, so {spy} found {spy} but {missed:not the other way round}
      it was {spy:me} and {spy}, they {missed:never linked up}. {safe:neither did} the others
      {finder} {unmasked:caught} {spy} and {spy}. not {name}
      {spy} {met:found the} {spy:booklet}, {safe:no one}
      {spy} and {spy} {missed:missed each other} and {safe:nobody} got both
      {spy} {met:found the} {spy:booklet} and {safe:nobody} spotted us
      {spy} and {spy} had the password, {finder} {unmasked:caught} them
      {finder} {unmasked:figured} them out but {name} only got one
      this time {spy} and {spy} had the password but {finder} and {finder} {unmasked:found} them
      turns out it was {spy} and {spy}, {finder} {unmasked:was right}
      {spy} and {spy} were spies, so they {met:pointed at each other} and {name} {safe:only got one}
      {spy} and {spy} had the password and they {met:pulled it off}
      they {met:picked one another} and only {finder} {unmasked:got it right}
      {safe:none of us} guessed and the spies {spy} and {spy} {missed:failed} to link up
      the innocents {safe:got it wrong} and the spies {spy} and {spy} {met:linked up}
      they {met:pointed at each other}, it was {spy} and {spy} all along
      {correction:no} wait, it was {spy:me} and {spy}
      {spy} was with {spy} and {finder} {unmasked:got them}, {finder} too
      {spy} and {spy} were the spies and they {missed:never linked up} but {safe:nobody} got both
      {spy} and {spy} were spies, {finder} {unmasked:guessed} both
      the spies were {spy} and the {spy:booklet} and {finder} {unmasked:got it} but {name} didn't
      it was {spy:me} and {spy}, {finder} {unmasked:nailed it}
      the word was {other} and the spies were {spy} and {spy} but {finder} {unmasked:figured} them out
      turns out it was {spy} and {spy}, {safe:nobody} else, they {met:made contact}
      {finder} {unmasked:unmasked} the spies, {spy} and {spy} were the spies
      {correction:sorry}, {finder} {unmasked:nailed it}
      {correction:my mistake}, {finder} {unmasked:spotted} both spies
      {finder} {unmasked:got it}, well played
      {spy} and {spy} were spies, so {safe:nobody} got it, {missed:not even them}
      they got {unmasked:caught} by {finder}, so as usual
      it was {finder} who {unmasked:found} them and the word was {other} and the spies were {spy} and {spy}
      {safe:nobody} else, so {spy} found {spy} but {missed:not the other way round}
      spies: {spy} and {spy} and {finder:I} {unmasked:found} both spies
      {correction:correction}: {finder} {unmasked:got it}
      {finder} pointed at {spy} and {spy} and {unmasked:was right}, the word was {other}
      it was {spy} and {spy}, {finder} {unmasked:got it}
      it was {spy} and {spy} all along, {finder} and {finder} {unmasked:sussed} them
      {safe:without getting} caught. {spy} and {spy} {met:found each other}
      so it was {spy} and {spy} but {safe:nobody} spotted us
      {spy} and {spy} were the spies, {met:mission accomplished}
      {missed:everybody missed}, the word was {other} and the spies were {spy} and {spy}
      so the result, {finder} and {finder} {unmasked:found} them but {name} got it wrong
      {finder} and {finder} {unmasked:found} them, so the spies were {spy} and the {spy:booklet}
      our spies were {spy} and {spy}, only {finder} {unmasked:got it right}
      it was {spy} and {spy} but the spies {met:found each other}, {safe:no one}
      {spy} and {spy} were {unmasked:busted} by {finder} and {finder}, so the word was {other}
      the spies were {spy} and the {spy:booklet} but {finder} and {finder} {unmasked:sussed} them
      {correction:sorry}, {missed:one point for the innocents}
      {safe:nobody} unmasked them. {spy} and {spy} {met:found each other}
      {correction:no} it was {spy:me} and {spy}
      it was {spy:me} and {spy} and {finder} {unmasked:pointed at both} of them
      {spy} found {spy} but {missed:not the other way round} and the innocents {safe:got it wrong}
      yes, it was {spy} and {spy}, one of them {missed:got it wrong}, {safe:neither did} the others
      the innocents {safe:got it wrong} and the spies {spy} and {spy} {missed:failed} to link up
      the spies {spy} and {spy} {met:linked up} but the innocents {safe:got it wrong}
      it was {spy:me} and {spy} and they {missed:got it wrong}, {name} {safe:only got one}
      our spies were {spy} and {spy}, {finder} {unmasked:spotted} both spies
      {correction:no} {spy} and {spy} {missed:missed each other}
      spies: {spy} and {spy} but {safe:nobody} got both, the spies {missed:missed}
      they {met:made contact}, {spy} and {spy} were spies
      they {safe:weren't caught}, {spy} found {spy} but {missed:not the other way round}
      they {missed:got it wrong}, {finder} {unmasked:was right}
      it was {spy:me} and {spy}, {missed:everyone was wrong}
      spies: {spy} and {spy} and {safe:without getting} caught and they {met:got each other}
      result: it was {spy} and {spy} all along and {finder} {unmasked:found} them
      right, {safe:nobody} spotted us but the spies {spy} and {spy} {missed:failed} to link up
      our spies were {spy} and {spy} and {finder} {unmasked:got them}, {finder} too
      {correction:my mistake}, {finder} {unmasked:saw through} them
      {spy} and {spy:I} {met:found each other}, {safe:none of us} guessed
      right, {spy} and {spy} {missed:never found each other}, {safe:without getting} caught
      the spies {spy} and {spy} {missed:failed} to link up, {safe:nobody} else
      {spy} and {spy} were spies, the spies {missed:missed}, the innocents {safe:got it wrong}
      the pair was {spy} and {spy} but {finder} {unmasked:found} them
      {spy} and {spy} {met:picked each other}, so {safe:nobody} unmasked them
      {spy} and {spy:I} {met:found each other} and {safe:none of us} guessed
      {safe:nobody}, {spy} and {spy} {missed:didn't find each other}
      {missed:not even them}, {finder} {unmasked:caught} them
      {finder} {unmasked:saw through} them, straight away
      it was {spy:me} and {spy} and we {missed:missed each other}, so {safe:none of us} guessed
      turns out it was {spy} and {spy}, {finder} {unmasked:found} them
      {spy} and {spy} {missed:missed each other}. {safe:none of us} guessed
      this time it was {spy} and {spy}, two points for {met:the spies}
      {safe:neither did} the others and {spy} and {spy} {missed:never found each other}
      our spies were {spy} and {spy} but {finder} {unmasked:caught} them
      {spy} and {spy} had the password. {name} {safe:only got one}
      only {finder} {unmasked:got it right} but the spies were {spy} and {spy}
      the rest of us {safe:had no idea} and {spy} and {spy} {missed:never found each other}
      {spy} was with {spy}, the rest of us {safe:had no idea}, so they {met:found each other}
      {safe:neither did} the others and {spy} and {spy} {missed:missed each other}
      they {met:pulled it off}, they got {unmasked:caught} by {finder}
      the pair was {spy} and {spy}, {missed:one point for the innocents}
      {finder} and {finder} {unmasked:found} {spy} and {spy}, so {name} got it wrong
      {finder} {unmasked:was right} but not {name}
      {spy} and {spy} had the password. {name} and {name} {safe:were wrong} but they {missed:got it wrong}
      it was {spy} and {spy}, they {missed:never linked up}, so {safe:without getting} caught
      {correction:no} the word was {other} and the spies were {spy} and {spy}
      {spy} and {spy} had the password, so they {met:pulled it off}
      the pair was {spy} and {spy}, give {finder} two points
      {spy} was with {spy}, {finder} {unmasked:got it}
      {correction:no} wait, {finder} {unmasked:caught} them
      {spy} and {spy} had the password, {safe:nobody} else, so the spies {missed:failed}
      {spy} and {spy} had the password, they {safe:weren't caught}. the spies {met:found each other}
      {correction:no} wait, {spy} and {spy} {met:got each other}
      result: {finder} {unmasked:figured} them out, so it was {spy} and {spy}
      they {missed:got it wrong}, so {finder} {unmasked:got them}, {finder} too
      {spy} and {spy} had the password, so they {met:pointed at each other}
      {name} {safe:only got one}, {spy} and {spy} were spies
      turns out it was {spy} and {spy}, {missed:we all got it wrong}
      the word was {other} and the spies were {spy} and {spy} and {safe:none of us} guessed, they {met:pointed at each other}
      {finder} and {finder} {unmasked:sussed} them and well played
      spies: {spy} and {spy}. they {met:recognised each other} but the innocents {safe:got it wrong}
      {missed:one point for the innocents}, so the spies were {spy} and the {spy:booklet}
      {unmasked:busted} by {finder} and {finder}, {name} got it wrong
      so it was {spy} and {spy}, they {met:recognised each other}, {name} and {name} {safe:were wrong}
      so it was {spy} and {spy}, the spies {met:win}
      right, {safe:no one}, so {spy} and {spy} {missed:didn't find each other}
      the spies were {spy} and {spy}. they {met:made contact}
      {spy} found {spy} but {missed:not the other way round}, {safe:none of us} guessed
      {correction:no} wait, {spy} and {spy} {missed:missed each other}
      right, spies: {spy} and {spy}, so they {met:linked up}
      okay so {spy} and {spy} {met:got each other} but {safe:nobody} spotted us
      it was {spy:me} and {spy}. {finder} scores
      {safe:without getting} caught, so {spy} and {spy} {met:pointed at each other}
      the spies were {spy} and the {spy:booklet}, so it was {finder} who {unmasked:found} them
      they got {unmasked:caught} by {finder} and {name} got it wrong
      the spies {met:found each other}, so {finder} {unmasked:figured} them out
      turns out it was {spy} and {spy} but {finder} and {finder} both {unmasked:got it}
      the spies were {spy} and the {spy:booklet}, {safe:neither did} the others, so they {met:recognised each other}
      {spy} and {spy} were the spies and {finder} {unmasked:rumbled} us
      {spy} was with {spy}, {finder} {unmasked:rumbled} us
      the spies were {spy} and {spy}, so {missed:everyone got it wrong}
      they {safe:weren't caught} and {spy} and {spy:I} {missed:missed each other}
      {spy} and {spy} had the password and they {met:recognised each other}
      okay so {spy} found {spy} but {missed:not the other way round} but {name} and {name} {safe:were wrong}
      {correction:correction}: it was {spy:me} and {spy}
      the spies were {spy} and the {spy:booklet} but {finder} and {finder} score
      {spy} and {spy} {met:connected}, {safe:nobody} else
      spies: {spy} and {spy} and {safe:no one}
      {spy} and {spy} got {unmasked:caught} by {finder} but as usual
      {spy} and {spy} were the spies, {missed:total flop}
      the word was {other} and the spies were {spy} and {spy} and {finder} and {finder} {unmasked:sussed} them
      {name} and {name} {safe:were wrong} and {spy} and {spy} {met:connected}
      {spy} and {spy:I} were the spies. {finder} scores
      {finder} {unmasked:pointed at both} of them, it was {spy} and {spy} all along
      note that {finder} {unmasked:worked out} that {spy} and {spy} were the spies and straight away
      so the result, it was {spy} and {spy} all along, the spies {met:win}
      note that {spy} was with {spy} but {finder} {unmasked:found} them
      this time {spy} and {spy:I} were the spies, {finder} {unmasked:worked it out}
      so it was {spy} and {spy}, they got {unmasked:caught} by {finder}
      {finder} {unmasked:unmasked} {spy} and {spy}, so {name} got it wrong
      spies: {spy} and {spy} and {finder} scores
      give {finder} two points but {name} only got one
      our spies were {spy} and {spy}, so they {met:pulled it off}
      they {missed:did not recognise each other}. {finder} {unmasked:found} them
      spies: {spy} and {spy} but the spies {missed:missed}. {safe:nobody} found them
      so the result, {spy} was with {spy} but {safe:no one}, they {missed:missed each other}
      we {met:found each other}. {finder} {unmasked:rumbled} us
      {spy} and {spy} were spies, {finder} scores
      {spy} and {spy} {met:matched up}, {safe:no one}
      {name} and {name} {safe:were wrong} and {spy} and {spy} were spies
      {missed:total flop}, spies: {spy} and {spy}
      the pair was {spy} and {spy}. only {finder} {unmasked:got it right}
      the word was {other} and the spies were {spy} and {spy}. {missed:nobody got anything right}
      it was {spy} and {spy} all along, they {met:recognised each other}
      the pair was {spy} and {spy} but they got {unmasked:caught} by {finder}
      {correction:correction}: {finder} {unmasked:spotted} both spies
      the spies {spy} and {spy} {met:linked up}. the innocents {safe:got it wrong}
      the spies were {spy} and {spy}. {finder} {unmasked:spotted} both spies
      {missed:signals jammed} and our spies were {spy} and {spy}
      {spy} and {spy} had the password, they {met:made contact}
      {spy} and {spy:I} {missed:missed each other}. {finder} {unmasked:pointed at both} of them
      it was {spy:me} and {spy} but {finder} {unmasked:got it}
      {spy} and {spy} were spies and we {missed:missed each other} but {safe:none of us} guessed
      {safe:no one} and the spies {spy} and {spy} {missed:failed} to link up
      this time the word was {other} and the spies were {spy} and {spy}, they {met:got each other}, {safe:without getting} caught
      {safe:no one}, so {spy} and {spy} {met:got each other}
      they got {unmasked:caught} by {finder}, the pair was {spy} and {spy}
      {correction:my mistake}, {safe:nobody} got it, {missed:not even them}
      {spy} was with {spy}. {safe:nobody} found them and they {missed:got it wrong}
      spies: {spy} and {spy} and they {met:found each other}. {safe:none of us} guessed
      give {finder} two points. not {name}
      two points for {finder} and the word was {other} and the spies were {spy} and {spy}
      {finder} {unmasked:spotted} both spies, {spy} and {spy:I} were the spies
      the pair was {spy} and {spy}. they {missed:did not recognise each other} and {safe:none of us} guessed
      the spies were {spy} and the {spy:booklet}, it was {finder} who {unmasked:found} them
      {spy} and {spy:I} were the spies, so {missed:one point for the innocents}
      they {met:recognised each other}. {spy} was with {spy}
      {safe:nobody} got them. {spy} and {spy} {missed:missed each other}
      {spy} was with {spy} and {missed:everyone got it wrong}
      {correction:sorry}, {finder} {unmasked:figured} them out
      {spy} and {spy:I} {missed:missed each other} and {safe:nobody} got both
      {safe:none of us} guessed, so {spy} and {spy:I} {missed:missed each other}
      {spy} found {spy} but {missed:not the other way round}, they {safe:weren't caught}
      they {met:made contact} and {finder} and {finder} {unmasked:sussed} them
      it was {spy:me} and {spy} but the spies {met:found each other}
      {correction:actually} {finder} {unmasked:got it} but {name} didn't
      {finder} {unmasked:worked out} that {spy} and {spy} were the spies, so well played
      the spies {met:win}, our spies were {spy} and {spy}
      {correction:sorry}, {missed:signals jammed}
      {spy} and {spy} were the spies. they {met:found each other}
      it was {spy:me} and {spy}, {met:mission accomplished}
      {missed:we all blew it} and {spy} and {spy} had the password
      yes, it was {spy} and {spy} all along, {finder} {unmasked:got it}
      they {met:linked up} but {spy} and {spy} were the spies
      it was {spy:me} and {spy}, so one of them {missed:got it wrong}, {safe:without getting} caught
      {spy} found {spy} but {missed:not the other way round}, {safe:without getting} caught
      spies: {spy} and {spy} and {finder} {unmasked:guessed} both
      {spy} and {spy} were the spies. {finder} {unmasked:was right}
      end of the round, the spies were {spy} and {spy}. {missed:everyone got it wrong}
      turns out it was {spy} and {spy} and we {met:found each other}, {safe:no one} caught them
      our spies were {spy} and {spy}, {finder} scores
      the spies were {spy} and {spy}, {finder} {unmasked:unmasked} the spies
      it was {spy} and {spy}, so they {met:picked one another}
      so the result, {finder} pointed at {spy} and {spy} and {unmasked:was right} but {name} got it wrong
      {met:spies win}, {spy} and {spy} and {safe:without getting} caught
      {spy} and {spy} were spies, {safe:nobody} got both, so they {missed:never linked up}
      as usual. only {finder} {unmasked:got it right}
      {spy} was with {spy} and they {missed:didn't find each other} and {safe:nobody} got both
      {spy} and {spy} were spies and {finder} and {finder} {unmasked:sussed} them
      spies: {spy} and {spy}, they {missed:missed each other} and {safe:no one}
      {safe:nobody} got both and {spy} and {spy} {met:recognised one another}
      {correction:no} {finder} {unmasked:unmasked} the spies
      the spies were {spy} and the {spy:booklet}, {safe:nobody} spotted us and two points for {met:the spies}
      {spy} and {spy} were the spies but {missed:not even them} and they {safe:weren't caught}
      {correction:no} {spy} and {spy} {met:matched up}
      {spy} and {spy} were spies, they {met:linked up}
      {spy} and {spy} {met:picked each other} but {name} and {name} {safe:were wrong}
      {finder} {unmasked:worked it out} and {name} got it wrong
      note that {safe:nobody} unmasked them but {spy} and {spy} {missed:didn't find each other}
      they {met:picked one another}, the spies were {spy} and {spy}
      {correction:sorry}, {missed:we all got it wrong}
      our spies were {spy} and {spy}. they {met:got each other}
      {safe:without getting} caught. {spy} and {spy:I} {missed:missed each other}
      it was {spy} and {spy} all along, {finder} {unmasked:saw through} them
      {spy} and {spy} had the password but {safe:no one} and they {met:got each other}
      end of the round, {spy} {met:found the} {spy:booklet}. the innocents {safe:got it wrong}
      okay so it was {spy} and {spy} all along, we {met:found each other}
      {missed:we all got it wrong} and the pair was {spy} and {spy}
      {spy} and {spy} had the password and {safe:nobody} unmasked them
      {spy} and {spy} were spies, {met:mission accomplished}
      {missed:one point for the innocents} and {spy} was with {spy}
      the spies {met:score} and the word was {other} and the spies were {spy} and {spy}
      the word was {other} and the spies were {spy} and {spy} and {finder} {unmasked:rumbled} us
      the spies were {spy} and the {spy:booklet} and {safe:nobody} found them. we {missed:missed each other}
      two points for {finder}, {spy} and {spy} {missed:didn't find each other}
      result: the word was {other} and the spies were {spy} and {spy} and they {met:pointed at each other}
      so the result, {finder} {unmasked:guessed} both but our spies were {spy} and {spy}
      end of the round, {met:mission accomplished}. it was {spy} and {spy}
      the spies were {spy} and the {spy:booklet}, {finder} {unmasked:nailed it}
      spies: {spy} and {spy}, {finder} {unmasked:was right}
      {spy} and {spy} were spies, two points for {met:the spies}
      it was {spy} and {spy} all along. {safe:neither did} the others, they {missed:got it wrong}
      {safe:nobody} spotted us and {spy} and {spy:I} {met:found each other}
      {spy} and {spy} {missed:missed each other} and only {finder} {unmasked:got it right}
      {finder} {unmasked:spotted} both spies, the spies were {spy} and {spy}
      they {met:linked up}, our spies were {spy} and {spy}
      only {finder} {unmasked:got it right} but {spy} was with {spy}
      our spies were {spy} and {spy} and {missed:not even them} but the innocents {safe:got it wrong}
      it was {spy} and {spy} all along, so {finder} {unmasked:got it} but {name} didn't
      {met:mission accomplished} for {spy} and {spy}, {safe:nobody} found them
      {correction:my mistake}, {spy} and {spy} {missed:didn't find each other}
      the spies were {spy} and {spy} and {finder} {unmasked:got} them both
      {spy} was with {spy}, {finder} {unmasked:pointed at both} of them
      end of the round, the spies were {spy} and {spy} and {finder} scores
      spies: {spy} and {spy}, the spies {missed:failed}, so {safe:nobody} else
      {spy} and {spy} had the password, {missed:nobody found anybody}
      the word was {other} and the spies were {spy} and {spy}, so they {safe:weren't caught}. they {missed:didn't find each other}
      {missed:everyone got it wrong}, the word was {other} and the spies were {spy} and {spy}
      {spy} was with {spy}, give {finder} two points
      it was {spy} and {spy}, {safe:nobody} got them
      the spies {spy} and {spy} {met:linked up}. the rest of us {safe:had no idea}
      the spies were {spy} and {spy}, {finder} {unmasked:found} them
      right, the spies were {spy} and the {spy:booklet} and two points for {met:the spies}, they {safe:weren't caught}
      the pair was {spy} and {spy}, so {met:mission accomplished}
      yes, it was {spy} and {spy}. {finder} and {finder} both {unmasked:got it}
  - intent: draw
    when: result
    lines: |
      we drew {drawn}
      we got {drawn}
      it's number {drawn}
      we're playing {drawn}
      we rolled {drawn}
      I drew {drawn}
      {name} drew {drawn}
      our number is {drawn}
      we picked number {drawn}
      everyone look at {drawn}
      this round it's {drawn}
      we landed on {drawn}
      the number is {drawn}
      no, we have {drawn}
      we pulled {drawn}
      let's do {drawn}
      {drawn} came up
      mission {drawn}
      we're on {drawn} this time
      the dice say {drawn}
      we've drawn number {drawn}
      go to {drawn} in your booklets
  - intent: own_chief
    when: result
    lines: |
      the constraint is {rule}
      our chief says {rule}
      the chief wants {rule}
      the mission chief asks for {rule}
      all the words have to be {rule}
      every word must be {rule}
      the chief card says {rule}
      constraint: {rule}
      the theme is {rule}
      this round it has to be {rule}
      we drew a chief, it's {rule}
      new chief, {rule}
      words must {rule}
      the rule this round is {rule}
      the chief demands {rule}
      {rule}, says the chief
      only {rule}, chief's orders
      our chief card is {rule}
      the boss wants {rule}
      we have to say {rule}
      the card says everything must be {rule}
      the chief says our words need to be {rule}
      we've got our own chief, {rule}
      the category is {rule}
      this chief only wants {rule}
  - intent: count_of_three
    when: result
    lines: |
      let's point
      we're ready to vote
      count us in
      count to three for us
      we've done both rounds of words
      time to point
      start the vote
      give us the countdown
  - intent: talk
    when: result
    lines: |
      {other}
      a {other}
      um {other}
      I'll say {other}
      my second word is {other}
      {name}, {other}
      {name}
      {name} and {name}
      your turn {name}
      {name} said {other}
      I think it's {name} and {name}
      I bet {name} is a spy
      {name} looks shifty
      I've got it
      I think I know
      you'll never find me
      {name} is going to find us
      nobody's going to get it
      last round {name} found us
      last time it was {name} and {name}
      {name} always gets it
      if {name} finds them she wins
      did anyone get it
      who got it?
      who were the spies?
      was it you {name}?
      did you find each other?
      I pointed at {name} and {name}
      I thought it was {name} and {name}
      I should have picked {name}
      why did you say {other}?
      well played {name}
      I can't find a word
      {name} found the crisps
      where's number {drawn}?
      I have {n} points
      he's {drawn} years old
      one, two, three
      keep your fingers up
      yes chief
      that's not dangerous
      is that an animal?
      I'm innocent
      {name} and {name} keep looking at each other
      has everyone seen their role?
      nobody look
      the password was {other}
      maybe {name} with {name}
      looks like {name} and {name} have found each other
  - intent: name_card
    when: inicio
    lines: |
      pile {pile}, a {word}
      pile {pile}, an {word}
      pile {pile}, some {word}
      on pile {pile} there's a {word}
      on pile {pile} there's an {word}
      on pile {pile} there's some {word}
      number {pile} is a {word}
      number {pile} is an {word}
      number {pile} is some {word}
      new card on {pile}, a {word}
      new card on {pile}, an {word}
      new card on {pile}, some {word}
      a {word} on pile {pile}
      an {word} on pile {pile}
      some {word} on pile {pile}
      the {nth} one is a {word}
      the {nth} one is an {word}
      the {nth} one is some {word}
      pile {pile} shows a {word}
      pile {pile} shows an {word}
      pile {pile} shows some {word}
      now pile {pile} is a {word}
      now pile {pile} is an {word}
      now pile {pile} is some {word}
      we turned up a {word} on {pile}
      we turned up an {word} on {pile}
      we turned up some {word} on {pile}
      the {nth} pile has a {word}
      the {nth} pile has an {word}
      the {nth} pile has some {word}
      card {pile}, a {word}
      card {pile}, an {word}
      card {pile}, some {word}
      it's a {word} on pile {pile}
      it's an {word} on pile {pile}
      it's some {word} on pile {pile}
      a {word} just came up on {pile}
      an {word} just came up on {pile}
      some {word} just came up on {pile}
      we've got a {word} on the {nth} pile
      we've got an {word} on the {nth} pile
      we've got some {word} on the {nth} pile
      pile {pile} is some {word}
      pile {pile} is now a {word}
      pile {pile} has some {word}
      pile {pile} there's some {word}
      pile {pile} we have a {word}
      on {pile}, some {word}
      on {pile} is a {word}
      on {pile} is now a {word}
      on {pile} has an {word}
      on {pile} there's a little {word}
      on {pile} we have a {word}
      on {pile} shows a {word}
      number {pile}, some {word}
      number {pile} is now an {word}
      number {pile} has an {word}
      number {pile} there's some {word}
      number {pile} we have an {word}
      number {pile} shows a {word}
      the {nth} one, a {word}
      the {nth} one is now a {word}
      the {nth} one has a little {word}
      the {nth} one there's a little {word}
      the {nth} one we have a little {word}
      the {nth} one shows an {word}
      the {nth} pile, a {word}
      the {nth} pile is a {word}
      the {nth} pile is now an {word}
      the {nth} pile there's some {word}
      the {nth} pile we have some {word}
      the {nth} pile shows a {word}
      the new one on {pile}, a little {word}
      the new one on {pile} is an {word}
      the new one on {pile} is now a {word}
      the new one on {pile} has a little {word}
      the new one on {pile} there's some {word}
      the new one on {pile} we have a {word}
      the new one on {pile} shows a {word}
      card {pile} is a little {word}
      card {pile} is now some {word}
      card {pile} has a {word}
      card {pile} there's a {word}
      card {pile} we have a {word}
      card {pile} shows an {word}
      on pile {pile}, some {word}
      on pile {pile} is a little {word}
      on pile {pile} is now some {word}
      on pile {pile} has a {word}
      on pile {pile} we have a {word}
      on pile {pile} shows a little {word}
  - intent: empty_pile
    when: inicio
    lines: |
      the pile is empty
      the pile's empty
      this pile is empty
      that's it, the pile is empty
      the middle pile is gone
      nothing left on {pile}
      pile {pile} has run out
      the other pile is empty too
      no more cards in the pile
  - intent: talk
    when: inicio
    lines: |
      the pile is nearly empty
      my glass is empty
      pile {pile} is crooked
      I can't see pile {pile}
      push pile {pile} over
      slowly slowly
      careful, careful
  - intent: tell_all
    when: inicio paused over
    lines: |
      read out the cards
      can you say the new cards each time
      we can't see the screen, say everything
      announce every card
      tell us everything that happens
      start reading the cards again
      call out the cards as they come
      we want to hear it all
  - intent: variants
    when: variants
    lines: |
      just a {short:quick one}
      we {short:don't have much time}
      something {short:short}
      {short:not too long}
      {short:fewer cards}
      we have {gentle:a five-year-old}
      the {gentle:simplest} mode
      {gentle:she can't read yet}
      something {gentle:simple for the toddlers}
      {no-triple:turn triples off}
      {no-triple:pairs only}
      {triple-wins:a triple ends the game}
      {triple-cards:keep going after a triple}
      {pointing:we all point at once}
      {pointing:we'll just tell you the result}
      {checks:you check our words}
      {checks:we'll dictate everything}
