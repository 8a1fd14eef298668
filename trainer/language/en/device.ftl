## Carrying on from another device

device-title = Carry on from another device
device-about = Both devices will share one progress. No account is needed.
device-open = Another device
device-give = My progress is here
device-give-about = Get a code, and use it on the other device.
device-unreachable = Other devices cannot reach this trainer. Start it with --lan, or move your progress as a file.
device-make = Get a code
device-how = On the other device, scan the picture. Or open “Your progress”, then “Another device”, and type the code.
device-qr = A QR code that carries the code
device-private = The code works once, within { $minutes } { PLURAL($minutes, "minute", "minutes") }. Whoever uses it gets your progress, so show it to nobody else.
device-take = My progress is on the other one
device-take-about = Use only a code of your own.
device-take-shared = Use only a code of your own. The progress of { $nickname } stays apart.
device-code = Code
device-use = Carry on here
device-done = Your progress is here now. What you do on either device counts on both.
device-no-code = That code does not work. A code can be used once, within { $minutes } { PLURAL($minutes, "minute", "minutes") }. Check the digits, or get a new one.
device-same = That code is for the progress that is already here. Use it on the other device.
device-whose = Whose is the practice that was done in this browser?
device-whose-name = { $mine ->
    [true] Mine: add it to my progress
   *[false] Somebody else’s: keep it apart
}
