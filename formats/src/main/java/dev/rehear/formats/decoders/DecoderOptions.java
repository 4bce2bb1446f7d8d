package dev.rehear.formats.decoders;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What decoders' files do not say themselves, as {@code RecognizerOptions} describes it. */
public record DecoderOptions(
    double acousticScale,
    @Nullable Path words,
    @Nullable Path lmCosts,
    @Nullable Path acousticCosts,
    @Nullable Path phones,
    double frameSeconds,
    int paths) {}
