# Build it from the project's root: docker build -f docker/Dockerfile -t lanekeep-server .
FROM debian:bookworm-slim AS build
RUN apt-get update && apt-get install -y --no-install-recommends \
    g++ cmake ninja-build pkg-config libenet-dev libcereal-dev libsodium-dev libjsoncpp-dev \
    libutf8proc-dev libcli11-dev libspdlog-dev libfmt-dev libsqlite3-dev libcpp-httplib-dev
COPY . /src
RUN cmake -S /src -B /build -G Ninja -DCMAKE_CXX_FLAGS_RELEASE=-O2 -DLANEKEEP_WINDOW=OFF \
    && cmake --build /build --parallel "$(nproc)" --target lanekeep-server lanekeep-bot \
    && cmake --install /build --strip --prefix /out/usr
# The libraries that they load, each with its licence. Any uid may write to the volume.
RUN for library in $(ldd /out/usr/bin/* | grep -o '\s/[^ ]*' | sort -u); do \
        package=$(dpkg -S "*/${library##*/}" | head -1 | cut -d: -f1) \
        && cp -L --parents "$library" "/usr/share/doc/$package/copyright" /out || exit 1; \
    done \
    && install -d -m 1777 -o 10001 -g 10001 /out/data

FROM scratch
COPY --from=build /out/ /
USER 10001:10001
ENV PATH=/usr/bin LANEKEEP_STATE=/data
VOLUME /data
EXPOSE 7777/udp
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["/usr/bin/lanekeep-server", "health"]
ENTRYPOINT ["/usr/bin/lanekeep-server"]
