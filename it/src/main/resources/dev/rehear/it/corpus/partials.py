"""Streams WAV files to PocketSphinx, whose programs print no partial results.

It takes the acoustic model and the files, and reads domain.arpa and domain.dict. Each line of its
output is a file's number, a time in ms and the best words so far. A file's last line is its final
result, with the time at which the last word ends.
"""

import ctypes
import sys
import wave

STEP_MILLIS = 50
FRAME_MILLIS = 10

base, sphinx = ctypes.CDLL("libsphinxbase.so.3"), ctypes.CDLL("libpocketsphinx.so.3")


class Handle(ctypes.c_void_p):
    """A subclass, so that ctypes keeps it a pointer."""


for function in base.cmd_ln_init, sphinx.ps_args, sphinx.ps_init, sphinx.ps_seg_iter, sphinx.ps_seg_next:
    function.restype = Handle
sphinx.ps_get_hyp.restype = sphinx.ps_seg_word.restype = ctypes.c_char_p

options = f"-hmm {sys.argv[1]} -lm domain.arpa -dict domain.dict -remove_silence no -logfn /dev/null"
decoder = sphinx.ps_init(base.cmd_ln_init(None, sphinx.ps_args(), 1, *options.encode().split(), None))


def words():
    return (sphinx.ps_get_hyp(decoder, None) or b"").decode()


def end_of_words():
    end, last = 0, ctypes.c_int()
    segment = sphinx.ps_seg_iter(decoder)
    while segment:
        sphinx.ps_seg_frames(segment, None, ctypes.byref(last))
        if sphinx.ps_seg_word(segment)[:1].isalpha():
            end = (last.value + 1) * FRAME_MILLIS
        segment = sphinx.ps_seg_next(segment)
    return end


for number, name in enumerate(sys.argv[2:]):
    sphinx.ps_start_stream(decoder)
    sphinx.ps_start_utt(decoder)
    with wave.open(name) as speech:
        millis = 0
        while samples := speech.readframes(speech.getframerate() * STEP_MILLIS // 1000):
            sphinx.ps_process_raw(decoder, samples, ctypes.c_size_t(len(samples) // 2), 0, 0)
            millis += STEP_MILLIS
            print(number, millis, words())
    sphinx.ps_end_utt(decoder)
    print(number, end_of_words(), words())
