# From the project's root: docker build -f docker/Dockerfile -t mancala .
ARG BASE=debian:12-slim

FROM ${BASE} AS build
WORKDIR /src
# The tools first, so that a change to the source does not install them again.
COPY .npmrc package.json package-lock.json ./
COPY scripts/prerequisites.sh scripts/
RUN bash -c 'source scripts/prerequisites.sh && install_for build package' scripts/image
COPY . .
RUN scripts/package

FROM ${BASE}
COPY --from=build /src/build/mancala_*.deb /tmp/
RUN apt-get update \
 && apt-get install -y --no-install-recommends /tmp/mancala_*.deb curl \
 && rm -rf /tmp/mancala_*.deb /var/lib/apt/lists/* \
 && useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin mancala \
 && install -d -m 700 -o mancala /data
USER 10001
ENV MANCALA_HOST=0.0.0.0 MANCALA_PORT=8080 MANCALA_DATA=/data
VOLUME /data
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=3s CMD curl -fsS --noproxy '*' "http://127.0.0.1:$MANCALA_PORT/healthz"
ENTRYPOINT ["mancala"]
CMD ["serve"]
