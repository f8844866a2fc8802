package wipeline.render.gl;

import static org.lwjgl.opengl.GL33C.GL_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_ELEMENT_ARRAY_BUFFER;
import static org.lwjgl.opengl.GL33C.GL_FLOAT;
import static org.lwjgl.opengl.GL33C.GL_STATIC_DRAW;
import static org.lwjgl.opengl.GL33C.GL_TRIANGLES;
import static org.lwjgl.opengl.GL33C.GL_UNSIGNED_INT;
import static org.lwjgl.opengl.GL33C.glBindBuffer;
import static org.lwjgl.opengl.GL33C.glBindVertexArray;
import static org.lwjgl.opengl.GL33C.glBufferData;
import static org.lwjgl.opengl.GL33C.glDeleteBuffers;
import static org.lwjgl.opengl.GL33C.glDeleteVertexArrays;
import static org.lwjgl.opengl.GL33C.glDrawElements;
import static org.lwjgl.opengl.GL33C.glEnableVertexAttribArray;
import static org.lwjgl.opengl.GL33C.glGenBuffers;
import static org.lwjgl.opengl.GL33C.glGenVertexArrays;
import static org.lwjgl.opengl.GL33C.glVertexAttribPointer;

import java.util.List;
import wipeline.model.Size;

/** Triangles in the driver's memory. */
public final class Mesh implements AutoCloseable {
    private final int array = glGenVertexArrays();
    private final int vertexBuffer = glGenBuffers();
    private final int indexBuffer = glGenBuffers();
    private int indexCount;

    /** @param layout the number of floats in each attribute of a vertex */
    public Mesh(List<Integer> layout) {
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indexBuffer);
        int stride = Float.BYTES * layout.stream().mapToInt(Integer::intValue).sum();
        long offset = 0;
        for (int i = 0; i < layout.size(); i++) {
            glEnableVertexAttribArray(i);
            glVertexAttribPointer(i, layout.get(i), GL_FLOAT, false, stride, offset);
            offset += (long) Float.BYTES * layout.get(i);
        }
    }

    public Mesh fill(float[] vertices, int[] indices) {
        glBindVertexArray(array);
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, vertices, GL_STATIC_DRAW);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, indices, GL_STATIC_DRAW);
        indexCount = indices.length;
        return this;
    }

    /** Fills it with rectangles, as corners from 0 to 1 across {@code whole}. */
    public Mesh fill(List<Box> boxes, Size whole) {
        float[] corners = new float[8 * boxes.size()];
        int[] indices = new int[6 * boxes.size()];
        for (int i = 0; i < boxes.size(); i++) {
            Box box = boxes.get(i);
            for (int corner = 0; corner < 4; corner++) {
                corners[8 * i + 2 * corner] = (float) (corner % 2 == 0 ? box.left() : box.right()) / whole.width();
                corners[8 * i + 2 * corner + 1] = (float) (corner < 2 ? box.top() : box.bottom()) / whole.height();
            }
            System.arraycopy(
                    new int[] {4 * i, 4 * i + 1, 4 * i + 2, 4 * i + 2, 4 * i + 1, 4 * i + 3}, 0, indices, 6 * i, 6);
        }
        return fill(corners, indices);
    }

    public void draw() {
        glBindVertexArray(array);
        glDrawElements(GL_TRIANGLES, indexCount, GL_UNSIGNED_INT, 0L);
    }

    @Override
    public void close() {
        glDeleteVertexArrays(array);
        glDeleteBuffers(new int[] {vertexBuffer, indexBuffer});
    }
}
